package nomad

import (
	"bytes"
	"cmp"
	"context"
	"sync"

	nomadapi "github.com/hashicorp/nomad/api"

	"github.com/serai-project/serai/internal/quickjson"
	"github.com/serai-project/serai/internal/resource"
)

// get reads path, whose names the caller has escaped, into out.
func (c *Cluster) get(ctx context.Context, namespace, path string, out any) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	body, err := c.api.Raw().Response(path, (&nomadapi.QueryOptions{Namespace: namespace}).WithContext(ctx))
	if err != nil {
		return c.classify(err)
	}
	defer body.Close()
	answer := answers.Get().(*bytes.Buffer)
	defer answers.Put(answer)
	answer.Reset()
	if size, err := answer.ReadFrom(body); err != nil || size == 0 {
		return c.classify(cmp.Or(err, errEmptyAnswer))
	}
	return c.classify(quickjson.Unmarshal(answer.Bytes(), out))
}

var answers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// put sends in to path, and reads the answer into out unless that is nil.
func (c *Cluster) put(ctx context.Context, namespace, path string, in, out any) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	if in != nil {
		request, err := quickjson.Marshal(in)
		if err != nil {
			return err
		}
		in = bytes.NewReader(request)
	}
	_, err := c.api.Raw().Write(path, in, out, (&nomadapi.WriteOptions{Namespace: namespace}).WithContext(ctx))
	return c.classify(err)
}

// delete removes path, and reads the answer into out unless that is nil.
func (c *Cluster) delete(ctx context.Context, namespace, path string, out any) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	_, err := c.api.Raw().Delete(path, out, (&nomadapi.WriteOptions{Namespace: namespace}).WithContext(ctx))
	return c.classify(err)
}

// rows reads a list, which is empty on a cluster that lacks the kind.
func (c *Cluster) rows(ctx context.Context, namespace, path string) ([]resource.Body, error) {
	var rows []resource.Body
	if err := c.get(ctx, namespace, path, &rows); err != nil && !lacking(err) {
		return nil, err
	}
	return rows, nil
}

// page reads path with a query of the caller's, and returns what Nomad says of the answer, such as its index.
func (c *Cluster) page(ctx context.Context, path string, query nomadapi.QueryOptions, out any) (*nomadapi.QueryMeta, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	meta, err := c.api.Raw().Query(path, out, query.WithContext(ctx))
	return meta, c.classify(err)
}
