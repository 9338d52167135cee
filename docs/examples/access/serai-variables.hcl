# Variables.
namespace "*" {
  variables {
    path "*" {
      capabilities = ["list", "read", "write", "destroy"]
    }
  }
}
