name        = "small"
description = "For a team that is starting out"

limit {
  region = "global"

  region_limit {
    cpu    = 2500
    memory = 4096

    device "nvidia/gpu" {
      count = 1
    }

    storage {
      variables    = 10
      host_volumes = "100GiB"
    }
  }
}
