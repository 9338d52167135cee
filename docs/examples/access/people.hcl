# What a team keeps in Nomad once Serai is the only writer: reading, logs and `nomad alloc exec`.
# Entering a raw_exec task also takes "alloc-node-exec", which amounts to a shell on the node.
namespace "shop" {
  policy       = "read"
  capabilities = ["read-logs", "read-fs", "alloc-exec"]
}

node {
  policy = "read"
}
