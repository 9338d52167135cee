# Variables. Nomad shows that a namespace exists only to a token with some capability in it, and parse-job is the least.
namespace "*" {
  capabilities = ["parse-job"]

  variables {
    path "*" {
      capabilities = ["list", "read", "write", "destroy"]
    }
  }
}
