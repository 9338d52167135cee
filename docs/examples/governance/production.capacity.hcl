capacity "production" {
  cluster      = "dev"
  max_rollouts = 10
  currency     = "EUR"

  pool "default" {
    max_age       = "30d"
    version       = ">= 1.11.0"
    attributes    = { "attr.os.name" = "debian", "meta.image" = "base-42" }
    hourly_prices = { small = 0.05, large = 0.19 }

    budget {
      nodes = "20%"
    }

    # No drains in office hours.
    budget {
      nodes     = 0
      time_zone = "Europe/Berlin"
      cron      = "0 9 * * MON-FRI"
      duration  = "8h"
    }
  }

  pool "*" {
    budget {
      nodes = 1
    }
  }
}
