team "shop" {
  description = "The web shop"
  viewers     = ["support"]
  submitters  = ["shop-developers"]
  approvers   = ["shop-leads"]
  break_glass = ["shop-on-call"]

  namespace "shop-prod" {
    cluster = "dev"

    # These need no administrator here.
    allow = {
      vault     = ["role=shop-*"]
      host_path = ["/etc/ssl/certs:ro"]
      priority  = ["70"]
    }
  }

  namespace "shop-staging" {
    cluster = "dev"
  }

  namespace "shop-sandbox" {
    cluster   = "dev"
    approvals = 0
  }
}
