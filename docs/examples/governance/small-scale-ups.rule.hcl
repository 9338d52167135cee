rule "small-scale-ups" {
  description = "A running group may grow by three, up to ten, without review."

  when = <<-CEL
    only_changed("TaskGroups[*].Count") &&
    groups.all(g, g.count_delta == 0 ||
      g.count_delta in [1, 2, 3] && g.old_count > 0 && g.count <= 10)
  CEL

  waive = true
}
