ci_binding "shop-gitlab" {
  issuer   = "https://gitlab.com"
  audience = "https://serai.example.com"

  claims = {
    project_path  = "example/shop/*"
    ref_protected = "true"
  }

  actor_claim = "user_email"

  team       = "shop"
  cluster    = "dev"
  namespaces = ["shop-staging"]
}
