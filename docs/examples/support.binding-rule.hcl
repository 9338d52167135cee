# The label is the rule's description in Nomad.
acl_binding_rule "Support staff" {
  auth_method = "company"
  selector    = "support in list.groups"
  bind_type   = "role"
  bind_name   = "support"
}
