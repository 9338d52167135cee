# Node pools and the scheduler configuration. Listing jobs shows whether a pool is in use.
node_pool "*" {
  capabilities = ["read", "write", "delete"]
}

namespace "*" {
  capabilities = ["list-jobs"]
}

node {
  policy = "read"
}

operator {
  policy = "write"
}
