rule "memory-ceiling" {
  when = "memory > 64 * 1024 || tasks.exists(t, t.memory_max > 8 * 1024)"
  deny = "A task may use 8 GiB of memory, and a job 64 GiB in all."
}
