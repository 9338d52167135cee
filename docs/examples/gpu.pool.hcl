node_pool "gpu" {
  description = "Nodes with a graphics card"

  meta {
    owner = "platform"
  }
}
