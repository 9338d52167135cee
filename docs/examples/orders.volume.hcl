# The plugin creates this volume. Raise capacity_min to expand it in place.
type      = "csi"
id        = "orders"
name      = "orders"
namespace = "shop"
plugin_id = "ebs"

capacity_min = "10GiB"
capacity_max = "100GiB"

capability {
  access_mode     = "single-node-writer"
  attachment_mode = "file-system"
}

mount_options {
  fs_type     = "ext4"
  mount_flags = ["noatime"]
}

topology_request {
  required {
    topology {
      segments {
        "topology.ebs.csi.aws.com/zone" = "eu-west-1a"
      }
    }
  }
}

parameters {
  type = "gp3"
}

secrets {
  passphrase = "example-passphrase"
}
