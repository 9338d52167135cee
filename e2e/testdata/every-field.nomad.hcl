# A job with most of the blocks that Nomad knows. It is only ever planned, or registered with a count of 0.
job "rich" {
  name        = "rich job"
  datacenters = ["dc1", "dc2"]
  priority    = 40
  all_at_once = false

  meta {
    owner = "shop"
  }

  constraint {
    attribute = "${attr.kernel.name}"
    value     = "linux"
  }

  affinity {
    attribute = "${node.class}"
    value     = "fast"
    weight    = 50
  }

  spread {
    attribute = "${node.datacenter}"
    weight    = 60
    target "dc1" {
      percent = 40
    }
  }

  update {
    stagger      = "20s"
    max_parallel = 2
  }

  group "main" {
    count          = 0
    shutdown_delay = "2s"

    meta {
      tier = "web"
    }

    scaling {
      enabled = true
      min     = 0
      max     = 9
      policy {
        cooldown = "1m"
      }
    }

    spread {
      attribute = "${meta.rack}"
      weight    = 10
    }

    update {
      health_check      = "checks"
      min_healthy_time  = "5s"
      healthy_deadline  = "1m"
      progress_deadline = "5m"
      canary            = 1
      auto_revert       = true
      auto_promote      = true
    }

    migrate {
      max_parallel     = 1
      min_healthy_time = "3s"
    }

    reschedule {
      delay          = "10s"
      delay_function = "exponential"
      max_delay      = "2m"
      unlimited      = true
    }

    restart {
      attempts = 3
      interval = "10m"
      delay    = "7s"
      mode     = "delay"
    }

    disconnect {
      lost_after = "1h"
      replace    = true
    }

    ephemeral_disk {
      size    = 400
      sticky  = true
      migrate = true
    }

    network {
      mode = "host"
      dns {
        servers = ["192.0.2.1"]
      }
      port "http" {
        to = 8080
      }
      port "admin" {
        static = 9090
      }
    }

    volume "certs" {
      type      = "host"
      source    = "certs"
      read_only = true
    }

    service {
      name        = "shop"
      provider    = "nomad"
      port        = "http"
      tags        = ["a", "b"]
      canary_tags = ["new"]

      check {
        name     = "alive"
        type     = "http"
        path     = "/health"
        method   = "GET"
        interval = "10s"
        timeout  = "2s"

        header {
          Accept = ["text/plain"]
        }

        check_restart {
          limit = 3
          grace = "30s"
        }
      }
    }

    task "setup" {
      driver = "raw_exec"

      lifecycle {
        hook    = "prestart"
        sidecar = true
      }

      config {
        command = "/bin/true"
      }
    }

    task "app" {
      driver         = "raw_exec"
      leader         = true
      kill_timeout   = "9s"
      kill_signal    = "SIGTERM"
      shutdown_delay = "1s"

      config {
        command = "/bin/sleep"
        args    = ["600"]
      }

      env {
        LEVEL = "info"
      }

      restart {
        attempts = 5
      }

      identity {
        env  = true
        file = true
      }

      logs {
        max_files     = 3
        max_file_size = 5
      }

      artifact {
        source      = "https://example.com/app.tar.gz"
        destination = "local/app"
        options {
          archive = "tgz"
        }
      }

      template {
        data          = "one\ntwo\nthree\n"
        destination   = "local/app.conf"
        change_mode   = "signal"
        change_signal = "SIGHUP"
        splay         = "3s"
        perms         = "0640"
        wait {
          min = "2s"
          max = "9s"
        }
      }

      volume_mount {
        volume      = "certs"
        destination = "/certs"
        read_only   = true
      }

      action "flush" {
        command = "/bin/echo"
        args    = ["flush"]
      }

      resources {
        cpu        = 50
        memory     = 32
        memory_max = 64
      }
    }
  }
}
