freeze "weekend" {
  reason     = "Nobody is watching production from Friday 16:00 to Monday 08:00."
  namespaces = ["*-prod"]
  time_zone  = "Europe/Berlin"
  cron       = "0 16 * * FRI"
  duration   = "64h"
}
