defaults: &defaults
  replicas: 2
services:
  web: {<<: *defaults, ports: [80, 443], config: conf/odd.conf}
  api: {<<: *defaults, ports: [8080], config: conf/marked.conf}
