variables {
  from_default = "default"
  from_env     = "default"
  from_file    = "default"
  from_flag    = "default"
  replicas     = 1
}

variable "untyped" {}

variable "debug" {
  type    = bool
  default = false
}

variable "zones" {
  type = set(string)
}

variable "limits" {
  type = map(object({ cpu = number, tags = list(string) }))

  validation {
    condition     = length(var.limits) > 0
    error_message = "Give at least one limit."
  }
}

variable "script" {
  type = string
}

job "values" {
  datacenters = var.zones

  meta {
    origins = "${var.from_default} ${var.from_env} ${var.from_file} ${var.from_flag}"
    untyped = var.untyped
    debug   = var.debug
    limits  = jsonencode(var.limits)
    script  = var.script
  }

  group "main" {
    count = var.replicas

    task "idle" {
      driver = "raw_exec"
    }
  }
}
