ci_binding "shop-github" {
  issuer   = "https://token.actions.githubusercontent.com"
  audience = "https://serai.example.com"

  claims = {
    repository = "example/shop"
    ref        = "refs/heads/main"
    event_name = "push"
  }

  team       = "shop"
  namespaces = ["shop-staging", "shop-prod"]
}
