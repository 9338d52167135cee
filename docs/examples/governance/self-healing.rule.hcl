rule "self-healing" {
  description = "Jobs in production go back to their last approved version."
  namespaces  = ["*-prod"]
  when        = "object.kind == 'job'"

  drift {
    self_heal = true
    ignore    = ["Meta.restarted_at"]
  }
}
