job "storefront" {
  group "web" {
    count = 3

    update {
      canary           = 1
      min_healthy_time = "1s"
    }

    task "server" {
      driver = "raw_exec"

      config {
        command = "/bin/sleep"
        args    = ["3600"]
      }

      env {
        DB_PASSWORD = "first-example"
      }

      template {
        destination = "local/server.conf"
        data        = <<-EOT
          [server]
          listen = 0.0.0.0:8080
          read_timeout = 5s
          write_timeout = 10s
          keep_alive = 75s

          [database]
          host = db.service.consul
          name = storefront
          pool_size = 10
          statement_timeout = 2s

          [cache]
          size = 256MB
          ttl = 5m
          warm_on_start = true

          [log]
          level = info
        EOT
      }

      resources {
        cpu    = 20
        memory = 32
      }
    }
  }
}
