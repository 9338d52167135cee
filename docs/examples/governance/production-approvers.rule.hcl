rule "production-approvers" {
  description = "Production takes two approvers."
  namespaces  = ["*-prod"]

  require {
    approvals = 2
  }
}
