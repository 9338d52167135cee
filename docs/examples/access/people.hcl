# What a team keeps in Nomad once Serai is the only writer: reading, logs and `nomad alloc exec`.
namespace "shop" {
  policy       = "read"
  capabilities = ["read-logs", "read-fs", "alloc-exec"]
}

node {
  policy = "read"
}
