// Package migrations embeds the database's schema, one file for each step.
package migrations

import "embed"

// FS holds the SQL files, in goose's format.
//
//go:embed *.sql
var FS embed.FS
