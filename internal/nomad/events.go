package nomad

import (
	"cmp"
	"context"
	"strings"
	"time"

	nomadapi "github.com/hashicorp/nomad/api"

	"github.com/serai-project/serai/internal/resource"
)

const (
	// blockTime is how long Nomad holds a blocking query. It stays under the minute that proxies tend to allow.
	blockTime = 45 * time.Second
	// relistPause bounds the cost of a kind that is written all the time, or whose query never blocks.
	relistPause = time.Second
	pingTimeout = 8 * time.Second
)

// Ping fails unless the cluster has a leader and takes Serai's token. A waiting call notices neither for some time.
func (c *Cluster) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, pingTimeout)
	defer cancel()
	return c.get(ctx, "", "/v1/namespaces?prefix=default", new([]struct{}))
}

// follow uses a blocking query even where the kind has events: most of their topics need a management token.
func (o *object) follow(ctx context.Context, f resource.Follower) error {
	namespace := ""
	if o.Scope == resource.InNamespace {
		namespace = nomadapi.AllNamespacesNamespace
	}
	return o.cluster.poll(ctx, namespace, cmp.Or(o.listPath, o.itemPath), relistPause, f.Relist)
}

// poll calls moved at the start, and then after each write to the table that path reads. One row is enough to ask for,
// since the index that Nomad waits on is the whole table's.
func (c *Cluster) poll(ctx context.Context, namespace, path string, pause time.Duration, moved func(context.Context) error) error {
	for seen := uint64(0); ; {
		rested := time.After(pause)
		index, err := c.block(ctx, namespace, path, seen)
		if err != nil && !lacking(err) {
			return err
		}
		if index != seen || index == 0 {
			if err := moved(ctx); err != nil {
				return err
			}
		}
		seen = index
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-rested:
		}
	}
}

func (c *Cluster) block(ctx context.Context, namespace, path string, after uint64) (uint64, error) {
	ctx, cancel := context.WithTimeout(ctx, blockTime+callTimeout)
	defer cancel()
	query := &nomadapi.QueryOptions{Namespace: namespace, WaitIndex: after, WaitTime: blockTime, PerPage: 1}
	meta, err := c.patient.Raw().Query(path, new(any), query.WithContext(ctx))
	if err != nil {
		return 0, c.classify(err)
	}
	return meta.LastIndex, nil
}

func (c *Cluster) namespaceNames(ctx context.Context) (string, error) {
	var namespaces []struct{ Name string }
	err := c.get(ctx, "", c.namespaces().listPath, &namespaces)
	var names strings.Builder
	for _, namespace := range namespaces {
		names.WriteString(namespace.Name + " ")
	}
	return names.String(), err
}
