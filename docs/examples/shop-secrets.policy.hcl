acl_policy "shop-secrets" {
  description = "Lets job web read the shared variables"

  job_acl {
    namespace = "shop"
    job_id    = "web"
  }

  rules = <<EOT
namespace "shop" {
  variables {
    path "shared/*" {
      capabilities = ["read"]
    }
  }
}
EOT
}
