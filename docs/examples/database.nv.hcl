path      = "nomad/jobs/web"
namespace = "shop"

items {
  db_user     = "shop"
  db_password = "example-password"
}
