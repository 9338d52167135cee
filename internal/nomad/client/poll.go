package client

import (
	"context"
	"time"

	nomadapi "github.com/hashicorp/nomad/api"
)

// blockTime is how long Nomad holds a blocking query. It stays under the minute that proxies tend to allow.
const blockTime = 45 * time.Second

// Poll calls moved at the start, and then after each write to the table that path reads. One row is enough to ask for,
// since the index that Nomad waits on is the whole table's.
func (c *Client) Poll(ctx context.Context, namespace, path string, pause time.Duration, moved func(context.Context) error) error {
	for seen := uint64(0); ; {
		rested := time.After(pause)
		index, err := c.block(ctx, namespace, path, seen)
		if err != nil && !Lacking(err) {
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

func (c *Client) block(ctx context.Context, namespace, path string, after uint64) (uint64, error) {
	ctx, cancel := context.WithTimeout(ctx, blockTime+CallTimeout)
	defer cancel()
	query := &nomadapi.QueryOptions{Namespace: namespace, WaitIndex: after, WaitTime: blockTime, PerPage: 1}
	meta, err := c.Patient.Raw().Query(path, new(any), query.WithContext(ctx))
	if err != nil {
		return 0, c.Classify(err)
	}
	return meta.LastIndex, nil
}
