name        = "shop"
description = "The web shop"

capabilities {
  enabled_task_drivers   = ["raw_exec", "docker"]
  disabled_network_modes = ["host"]
}

meta {
  owner = "payments"
}
