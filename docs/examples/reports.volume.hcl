# external_id registers a volume that the storage system has already.
type        = "csi"
id          = "reports"
namespace   = "shop"
plugin_id   = "ebs"
external_id = "vol-0123456789abcdef0"

capability {
  access_mode     = "single-node-reader-only"
  attachment_mode = "file-system"
}

# The volume needs no secrets. Saying so lets Serai update one that it did not register itself.
secrets {}

context {
  tier = "cold"
}
