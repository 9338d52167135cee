scheduler_config {
  scheduler_algorithm             = "spread"
  memory_oversubscription_enabled = true

  preemption_config {
    batch_scheduler_enabled = true
  }
}
