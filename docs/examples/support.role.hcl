acl_role "support" {
  description = "First-line support"
  policies    = ["shop-readers"]
}
