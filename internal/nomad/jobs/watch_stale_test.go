package jobs

import (
	"encoding/json"
	"testing"
	"time"

	nomadapi "github.com/hashicorp/nomad/api"

	"github.com/serai-project/serai/internal/nomad/snapshot"
)

func TestBlockedOnlyByOwnEvaluation(t *testing.T) {
	for evaluated, want := range map[uint64]bool{9: false, 11: true} {
		r := &rollout{since: time.Now(), evaluations: []*nomadapi.Evaluation{{
			Status: nomadapi.EvalStatusBlocked, ModifyIndex: evaluated,
			FailedTGAllocs: snapshot.GroupMetrics{"g": {NodesEvaluated: 1, NodesExhausted: 1, DimensionExhausted: map[string]int{"memory": 1}}},
		}}}
		if err := json.Unmarshal([]byte(`{"Type": "service", "JobModifyIndex": 10, "TaskGroups": [{"Name": "g", "Count": 1}]}`), &r.job); err != nil {
			t.Fatal(err)
		}
		if got := r.blocked(); got != want {
			t.Errorf("written at 10 and evaluated at %d: blocked is %v", evaluated, got)
		}
	}
}
