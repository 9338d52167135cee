# Host volumes and CSI volumes.
namespace "*" {
  capabilities = ["host-volume-write", "csi-write-volume", "csi-read-volume", "csi-list-volume", "csi-mount-volume"]
}

node_pool "*" {
  capabilities = ["read"]
}

node {
  policy = "read"
}

plugin {
  policy = "read"
}
