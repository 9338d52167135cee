# A plugin creates this volume, on a node that meets the constraint.
type      = "host"
name      = "uploads"
namespace = "shop"
plugin_id = "mkdir"

capacity_min = "1GiB"
capacity_max = "10GiB"

capability {
  access_mode     = "single-node-writer"
  attachment_mode = "file-system"
}

constraint {
  attribute = "${attr.kernel.name}"
  operator  = "!="
  value     = "windows"
}
