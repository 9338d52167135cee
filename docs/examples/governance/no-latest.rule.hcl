rule "no-latest" {
  # An image with no tag counts as latest. One that the client fills in could turn out to be,
  # so only Nomad's own choice of Envoy may be left to it. HCL reads $${ as a plain dollar and brace.
  when = <<-CEL
    tasks.exists(t, !t.image.matches(r'^\$\{meta\.connect\.\w+\}$') &&
      (t.image_tag == "latest" || t.image.contains("$${") || t.image.contains("%%{")))
  CEL

  deny = "Give each image a fixed tag or a digest, so that what was reviewed is what runs."
}
