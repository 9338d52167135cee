# Serai as a Nomad job. Register it with the nomad CLI: Serai must not be what deploys Serai.
#
#   nomad var put nomad/jobs/serai config=@serai.hcl
#   nomad job run -var image=registry.example.com/serai:1.0.0 serai.nomad.hcl
#
# The configuration needs listen = ":8080" and a database_url, since replicas share one Postgres.
variable "image" {
  type        = string
  description = "An image built from the Dockerfile"
}

job "serai" {
  group "server" {
    count = 2

    update {
      max_parallel = 1
      auto_revert  = true
    }

    network {
      port "http" {
        to = 8080
      }
    }

    service {
      name     = "serai"
      port     = "http"
      provider = "nomad"

      check {
        type     = "http"
        path     = "/readyz"
        interval = "5s"
        timeout  = "2s"
      }
    }

    task "server" {
      driver       = "docker"
      kill_signal  = "SIGTERM"
      kill_timeout = "20s"

      config {
        image = var.image
        args  = ["--config", "${NOMAD_SECRETS_DIR}/serai.hcl"]
        ports = ["http"]
      }

      template {
        destination = "secrets/serai.hcl"
        data        = "{{ with nomadVar \"nomad/jobs/serai\" }}{{ .config }}{{ end }}"
      }

      resources {
        cpu    = 500
        memory = 512
      }
    }
  }
}
