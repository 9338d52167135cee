job "web" {
  group "main" {
    count = 2
    update {
      min_healthy_time = "1s"
    }
    task "web" {
      driver = "raw_exec"
      env {
        RELEASE = "one"
      }
      config {
        command = "/bin/sh"
        args    = ["-c", "i=0; while sleep 1; do i=$((i+1)); echo tick $i; done"]
      }
      resources {
        cpu    = 10
        memory = 16
      }
    }
  }
}
