rule "soak" {
  description = "What production runs has been healthy in staging."
  namespaces  = ["shop-prod"]

  when = <<-CEL
    step.kind == "job" && step.operation == "" &&
    healthy_for("dev", "shop-staging", "count", "db_password") < duration("30m")
  CEL

  deny = "Run this in shop-staging first, until it has been healthy for 30 minutes."
}
