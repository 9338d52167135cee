package jobs

import (
	"testing"

	"github.com/serai-project/serai/internal/devenv/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }
