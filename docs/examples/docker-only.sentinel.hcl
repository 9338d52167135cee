sentinel_policy "docker-only" {
  description       = "Tasks use the Docker driver"
  scope             = "submit-job"
  enforcement_level = "soft-mandatory"

  policy = <<EOT
main = rule {
  all job.task_groups as group {
    all group.tasks as task { task.driver is "docker" }
  }
}
EOT
}
