acl_auth_method "company" {
  type           = "OIDC"
  token_locality = "local"
  max_token_ttl  = "1h"

  config {
    oidc_discovery_url    = "https://login.example.com"
    oidc_client_id        = "nomad"
    oidc_client_secret    = "example-client-secret"
    oidc_scopes           = ["profile", "groups"]
    allowed_redirect_uris = ["https://nomad.example.com/ui/settings/tokens"]
    clock_skew_leeway     = "90s"

    list_claim_mappings {
      groups = "groups"
    }
  }
}
