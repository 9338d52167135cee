job "folders" {
  meta {
    project = basename(abspath("."))
    data    = "${abspath("../data")}:/data"
    digest  = sha256(abspath("."))
    motd    = file(abspath("motd.txt"))
  }
}
