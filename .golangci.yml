version: "2"

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - godox
    - intrange
    - makezero
    - misspell
    - modernize
    - nilnesserr
    - nolintlint
    - reassign
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    gocritic:
      disabled-checks: [exitAfterDefer, ifElseChain]
    misspell:
      mode: restricted # comments only: tests misspell field names on purpose
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point down the layers in docs/architecture.md. Each rule names what a layer may import
    # of Serai's own packages. Tests may reach further.
    depguard:
      rules:
        licence:
          list-mode: lax
          allow: [github.com/hashicorp/nomad/api]
          deny:
            - pkg: github.com/hashicorp/nomad
              desc: only Nomad's api module is open source
        test-support:
          list-mode: lax
          files: ["**/internal/**", "**/cmd/**", "!$test", "!**/testenv/**", "!**/*test/**"]
          deny:
            - pkg: github.com/serai-project/serai/internal/devenv/testenv
              desc: it is for tests
            - pkg: github.com/serai-project/serai/internal/proptest
              desc: it is for tests
        raw-nomad:
          list-mode: lax
          files: ["$all", "!**/internal/nomad/**"]
          deny:
            - pkg: github.com/serai-project/serai/internal/nomad/client
              desc: only internal/nomad makes raw calls
        wire-types:
          list-mode: lax
          files: ["${base-path}/api/**", "${base-path}/migrations/**", "!$test"]
          allow:
            - github.com/serai-project/serai/api
          deny:
            - pkg: github.com/serai-project/serai
              desc: api and migrations stand alone
        web:
          list-mode: lax
          files: ["${base-path}/web/**", "!$test"]
          allow:
            - github.com/serai-project/serai/api
            - github.com/serai-project/serai/web
          deny:
            - pkg: github.com/serai-project/serai
              desc: components render api types and do no I/O
        cli:
          list-mode: lax
          files: ["**/internal/cli/**", "**/cmd/serai/**", "!$test"]
          allow:
            - github.com/serai-project/serai/api
            - github.com/serai-project/serai/internal/audit
            - github.com/serai-project/serai/internal/cli
            - github.com/serai-project/serai/internal/source
          deny:
            - pkg: github.com/serai-project/serai
              desc: the CLI reaches the server only through api
        resources:
          list-mode: lax
          files: ["**/internal/resource/**", "**/internal/source/**", "**/internal/audit/**", "!$test"]
          allow:
            - github.com/serai-project/serai/api
            - github.com/serai-project/serai/internal/quickjson
            - github.com/serai-project/serai/internal/resource
            - github.com/serai-project/serai/internal/source
            - github.com/serai-project/serai/internal/audit
          deny:
            - pkg: github.com/serai-project/serai
              desc: this layer imports only api
        decisions:
          list-mode: lax
          files: ["**/internal/change/**", "**/internal/auth/**", "!$test"]
          allow:
            - github.com/serai-project/serai/api
            - github.com/serai-project/serai/internal/resource
            - github.com/serai-project/serai/internal/source
            - github.com/serai-project/serai/internal/audit
            - github.com/serai-project/serai/internal/change
            - github.com/serai-project/serai/internal/auth
          deny:
            - pkg: github.com/serai-project/serai
              desc: this layer imports only resources and api
        storage-and-nomad:
          list-mode: lax
          files: ["**/internal/store/**", "**/internal/nomad/**", "**/internal/policy/**", "!$test"]
          deny:
            - { pkg: github.com/serai-project/serai/internal/service, desc: services sit above }
            - { pkg: github.com/serai-project/serai/internal/plan, desc: services sit above }
            - { pkg: github.com/serai-project/serai/internal/apply, desc: services sit above }
            - { pkg: github.com/serai-project/serai/internal/relay, desc: services sit above }
            - { pkg: github.com/serai-project/serai/internal/drift, desc: services sit above }
            - { pkg: github.com/serai-project/serai/internal/fleet, desc: it joins these packages }
        below-service:
          list-mode: lax
          files: ["**/internal/plan/**", "**/internal/apply/**", "**/internal/drift/**", "**/internal/census/**", "**/internal/topology/**", "**/internal/erasure/**", "**/internal/fleet/**", "**/internal/notify/**", "!$test"]
          deny:
            - { pkg: github.com/serai-project/serai/internal/service, desc: use cases sit above }
            - { pkg: github.com/serai-project/serai/internal/relay, desc: use cases sit above }
        capacity:
          list-mode: lax
          files: ["**/internal/capacity/**", "!$test"]
          allow:
            - github.com/serai-project/serai/api
            - github.com/serai-project/serai/internal/capacity
          deny:
            - pkg: github.com/serai-project/serai
              desc: it works on a snapshot alone
        below-adapters:
          list-mode: lax
          files: ["**/internal/store/**", "**/internal/nomad/**", "**/internal/policy/**", "**/internal/service/**", "**/internal/plan/**", "**/internal/apply/**", "**/internal/relay/**", "**/internal/drift/**", "**/internal/census/**", "**/internal/topology/**", "**/internal/erasure/**", "**/internal/fleet/**", "**/internal/notify/**", "!$test"]
          deny:
            - { pkg: github.com/serai-project/serai/internal/http, desc: adapters sit above }
            - { pkg: github.com/serai-project/serai/internal/worker, desc: adapters sit above }
            - { pkg: github.com/serai-project/serai/web, desc: adapters sit above }
        below-wiring:
          list-mode: lax
          files: ["**/internal/store/**", "**/internal/nomad/**", "**/internal/policy/**", "**/internal/service/**", "**/internal/plan/**", "**/internal/apply/**", "**/internal/relay/**", "**/internal/drift/**", "**/internal/census/**", "**/internal/topology/**", "**/internal/erasure/**", "**/internal/fleet/**", "**/internal/notify/**", "**/internal/http/**", "**/internal/worker/**", "!$test"]
          deny:
            - { pkg: github.com/serai-project/serai/internal/app, desc: only wiring imports it }
            - { pkg: github.com/serai-project/serai/internal/cli, desc: only wiring imports it }
            - { pkg: github.com/serai-project/serai/internal/devenv, desc: only wiring imports it }
            - { pkg: github.com/serai-project/serai/internal/postgres, desc: only wiring imports it }
  exclusions:
    generated: strict
    presets: [std-error-handling, common-false-positives]
    paths: [node_modules]

formatters:
  enable: [gofmt]
  exclusions:
    paths: [node_modules]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
