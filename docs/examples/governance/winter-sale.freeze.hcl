freeze "winter-sale" {
  reason    = "The shop stays as it is during the sale."
  teams     = ["shop"]
  time_zone = "Europe/Berlin"
  from      = "2030-11-25 00:00"
  until     = "2030-11-30 00:00"
}
