# Node pools and the scheduler configuration. Listing jobs shows whether a pool is in use.
node_pool "*" {
  capabilities = ["read", "write", "delete"]
}

namespace "*" {
  capabilities = ["list-jobs"]
}

# "read" is enough unless Serai is to drain nodes and set their eligibility.
node {
  policy = "write"
}

operator {
  policy = "write"
}
