variable "stage" {
  default = "dev"
}

locals {
  shouted  = upper(local.stage)
  stage    = file("${local.folder}/${var.stage}.env")
  folder   = "envs"
  services = yamldecode(file("services.yaml")).services
  configs  = { for f in fileset("conf", "**/*.conf") : basename(f) => file("conf/${f}") }
}

job "files" {
  meta {
    shouted  = local.shouted
    key      = filebase64("certs/key.der")
    optional = fileexists("override.conf") ? file("override.conf") : "none"
    tried    = try(file("absent.txt"), file("./envs/../envs/dev.env"))
    branch   = var.stage == "other" ? file("other.key") : "plain"
    digest   = sha256(file(abspath("./conf/odd.conf")))
    beside   = file("${dirname(abspath("conf/odd.conf"))}/empty.conf")
    none     = length(fileset(".", "*.nothing"))
    names    = join(",", fileset(".", "{envs,certs}/*"))
    spread = file(
      # The path may stand on a line of its own.
      format("%s/%s.env", "envs", "dev"),
    )
  }

  dynamic "group" {
    for_each = local.services
    labels   = [group.key]

    content {
      count = group.value.replicas

      network {
        dynamic "port" {
          for_each = group.value.ports
          labels   = ["p${port.value}"]
          content {
            to = port.value
          }
        }
      }

      task "main" {
        driver = "raw_exec"
        vault {}

        config {
          command = "${NOMAD_TASK_DIR}/run"
          args    = [for i in range(group.value.replicas) : format("--peer=%02d", i)]
          ratio   = 0.5
          large   = 10000000000000000000000
          zero    = 0
          nothing = ""
        }

        env {
          EMPTY = ""
        }

        template {
          destination = "local/main.conf"
          data        = <<-EOT
            ${replace(replace(file(group.value.config), "listen", group.key), "quoted", attr.kernel.name)}
            %{for name, text in local.configs~}
            ${name}: ${indent(2, text)}
            %{endfor~}
          EOT
        }

        dynamic "template" {
          for_each = fileset("conf", "*.conf")
          iterator = conf

          content {
            destination = "local/${conf.key}"
            data        = file("conf/${conf.value}")
          }
        }
      }
    }
  }
}
