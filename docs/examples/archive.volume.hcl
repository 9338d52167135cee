# host_path registers a directory that exists. `serai get nodes` shows the node's ID.
type      = "host"
name      = "archive"
namespace = "shop"
node_id   = "00000000-0000-0000-0000-000000000000"
host_path = "/srv/archive"
capacity  = "50GiB"
