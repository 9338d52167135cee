rule "staging-images" {
  description = "In staging, a new tag of the same image needs no review."
  namespaces  = ["*-staging"]

  when = <<-CEL
    only_changed("TaskGroups[*].Tasks[*].Config.image") &&
    tasks.map(t, t.image_name) == old_tasks.map(t, t.image_name)
  CEL

  waive = true
}
