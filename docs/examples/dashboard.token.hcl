acl_token "dashboard" {
  policies       = ["shop-readers"]
  roles          = ["support"]
  expiration_ttl = "8h"
}
