--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: refuse_audit_edit(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_audit_edit() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'the audit log is append-only';
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: audit_checkpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_checkpoints (
    seq bigint NOT NULL,
    hash text NOT NULL,
    signed text NOT NULL
);


--
-- Name: audit_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_events (
    seq bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    actor_id text NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    outcome text NOT NULL,
    team text NOT NULL,
    cluster text NOT NULL,
    kind text NOT NULL,
    namespace text NOT NULL,
    name text NOT NULL,
    change_id bigint NOT NULL,
    detail text NOT NULL,
    prev text NOT NULL,
    hash text NOT NULL
);


--
-- Name: audit_head; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_head (
    seq bigint NOT NULL,
    hash text NOT NULL
);


--
-- Name: changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.changes (
    id bigint NOT NULL,
    cluster text NOT NULL,
    title text NOT NULL,
    state text NOT NULL,
    reason text NOT NULL,
    revision integer NOT NULL,
    plan integer NOT NULL,
    digest text NOT NULL,
    serial bigint NOT NULL,
    submitter jsonb NOT NULL,
    authors jsonb NOT NULL,
    parts jsonb NOT NULL,
    needs jsonb,
    audiences text[] NOT NULL,
    apply_at timestamp with time zone,
    break_glass text NOT NULL,
    review_owed boolean NOT NULL,
    idempotency_key bytea,
    request_hash bytea,
    run_at timestamp with time zone,
    lease uuid,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);


--
-- Name: changes_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.changes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: credentials; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.credentials (
    id bigint NOT NULL,
    hash bytea NOT NULL,
    type text NOT NULL,
    person_id text NOT NULL,
    name text NOT NULL,
    scope jsonb,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    last_used_at timestamp with time zone,
    revoked_at timestamp with time zone,
    CONSTRAINT credentials_type_check CHECK ((type = ANY (ARRAY['login'::text, 'personal'::text, 'machine'::text])))
);


--
-- Name: credentials_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.credentials ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.credentials_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: definitions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.definitions (
    id bigint NOT NULL,
    cluster text NOT NULL,
    kind text NOT NULL,
    namespace text NOT NULL,
    name text NOT NULL,
    audience text NOT NULL,
    version integer NOT NULL,
    status text NOT NULL,
    health text NOT NULL,
    change_id bigint NOT NULL,
    fingerprint bytea,
    live_index bigint NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    template text DEFAULT ''::text NOT NULL,
    template_version integer DEFAULT 0 NOT NULL
);


--
-- Name: definitions_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.definitions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.definitions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: deliveries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deliveries (
    id bigint NOT NULL,
    subscription_id bigint NOT NULL,
    message_id uuid DEFAULT gen_random_uuid() NOT NULL,
    message jsonb NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    error text DEFAULT ''::text NOT NULL,
    next_at timestamp with time zone DEFAULT now(),
    lease uuid,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: deliveries_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.deliveries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.deliveries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: drifts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.drifts (
    definition_id bigint NOT NULL,
    serial bigint NOT NULL,
    version integer NOT NULL,
    live_index bigint NOT NULL,
    generation bigint NOT NULL,
    state text NOT NULL,
    digest text NOT NULL,
    summary text NOT NULL,
    diff bytea,
    detected_at timestamp with time zone NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    snoozed_until timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    heals boolean NOT NULL,
    heal_note text NOT NULL,
    heal_tries integer DEFAULT 0 NOT NULL,
    heal_after timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    heal_change bigint
);


--
-- Name: goose_db_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);


--
-- Name: goose_db_version_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.keys (
    id integer NOT NULL,
    purpose text NOT NULL,
    wrapped bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: keys_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.keys ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: locks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.locks (
    object text NOT NULL,
    change_id bigint NOT NULL
);


--
-- Name: people; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.people (
    id text NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    username text NOT NULL,
    groups text[] NOT NULL,
    signed_in_at timestamp with time zone NOT NULL,
    handles text[] DEFAULT '{}'::text[] NOT NULL,
    revoked_at timestamp with time zone
);


--
-- Name: policy_generation; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.policy_generation (
    generation bigint NOT NULL
);


--
-- Name: shortage_marks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shortage_marks (
    cluster text NOT NULL,
    nomad_index bigint NOT NULL,
    at timestamp with time zone NOT NULL
);


--
-- Name: shortages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shortages (
    cluster text NOT NULL,
    namespace text NOT NULL,
    job text NOT NULL,
    pool text NOT NULL,
    detail text NOT NULL,
    since timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: steps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.steps (
    change_id bigint NOT NULL,
    plan integer NOT NULL,
    "position" integer NOT NULL,
    cluster text NOT NULL,
    kind text NOT NULL,
    namespace text NOT NULL,
    name text NOT NULL,
    action text NOT NULL,
    state text NOT NULL,
    forecast bytea NOT NULL,
    shown bytea,
    content bytea,
    progress bytea
);


--
-- Name: subscriptions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.subscriptions (
    id bigint NOT NULL,
    team text NOT NULL,
    channel text NOT NULL,
    events text[] NOT NULL,
    destination text NOT NULL,
    target bytea,
    created_by text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: subscriptions_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.subscriptions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.subscriptions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: team_days; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.team_days (
    team text NOT NULL,
    day date NOT NULL,
    deployments integer NOT NULL,
    failures integer NOT NULL,
    waits integer[] NOT NULL
);


--
-- Name: terminal_logins; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.terminal_logins (
    hash bytea NOT NULL,
    code text NOT NULL,
    device text NOT NULL,
    login_id bigint,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: timeline; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.timeline (
    change_id bigint NOT NULL,
    id bigint NOT NULL,
    entry bytea NOT NULL
);


--
-- Name: timeline_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.timeline ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.timeline_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: turns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.turns (
    change_id bigint NOT NULL,
    "position" integer NOT NULL,
    cluster text NOT NULL,
    budget text NOT NULL,
    object text NOT NULL
);


--
-- Name: usage_samples; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.usage_samples (
    cluster text NOT NULL,
    at timestamp with time zone NOT NULL,
    totals jsonb NOT NULL
);


--
-- Name: versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.versions (
    definition_id bigint NOT NULL,
    number integer NOT NULL,
    action text NOT NULL,
    change_id bigint NOT NULL,
    content bytea,
    created_at timestamp with time zone NOT NULL,
    healthy_at timestamp with time zone
);


--
-- Name: watches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.watches (
    cluster text NOT NULL,
    seen_at timestamp with time zone,
    problem text NOT NULL
);


--
-- Data for Name: audit_checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_checkpoints (seq, hash, signed) FROM stdin;
1	6d0037179e7bb20b506841d44843e1f42e75fffbfd120e515864b1860e70b54d	{"checkpoint":{"first":1,"seq":1,"hash":"6d0037179e7bb20b506841d44843e1f42e75fffbfd120e515864b1860e70b54d","at":"2027-01-02T07:44:30Z"},"signature":"2/yciUMoNUZoVqaNNqfhE0IAO4HxXoChD99ePe3IWi8yU+MBOz0FG/G2uR/V9X0g1fuCu4sztYABYH8DfUg5Cg=="}
62	8cc6d5d94fc6b18e11dbfbae6c11d901fb393518e2a2afbb6e30bd75d8fa047b	{"checkpoint":{"first":1,"seq":62,"hash":"8cc6d5d94fc6b18e11dbfbae6c11d901fb393518e2a2afbb6e30bd75d8fa047b","at":"2027-01-02T07:44:31Z"},"signature":"44/bcQ420ec6tUQqumLxE+LfJbCuDS0bZu83j+Aup2cCKdCCmFi1nFbqkT/XtHIApGiuk5sZ56kZYYQ2I6FaCw=="}
\.


--
-- Data for Name: audit_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_events (seq, at, actor_id, actor, action, outcome, team, cluster, kind, namespace, name, change_id, detail, prev, hash) FROM stdin;
1	2027-01-02 07:44:30.579346+00	serai	Serai	server.start	ok						0	{"admin_approvals":0,"admin_groups":["serai-admins"],"approval_ttl":"168h0m0s","auditor_groups":["serai-auditors"],"clusters":["dev"]}		6d0037179e7bb20b506841d44843e1f42e75fffbfd120e515864b1860e70b54d
2	2027-01-02 07:44:30.610281+00	serai	Serai	token.create	ok			token		demo	0		6d0037179e7bb20b506841d44843e1f42e75fffbfd120e515864b1860e70b54d	262bc0c1ab885978e0532d8b27f8b3f9911b90cea52d3bcfaf7cccbd206935b4
3	2027-01-02 07:44:30.614961+00	serai	Serai	token.create	ok			token		demo-ci	0		262bc0c1ab885978e0532d8b27f8b3f9911b90cea52d3bcfaf7cccbd206935b4	03fcb749dc4ece715b9d9db2d812efba822b7591e03b50175324a04a5a3ef2a8
4	2027-01-02 07:44:30.616404+00	serai	Serai	token.create	ok			token		demo	0		03fcb749dc4ece715b9d9db2d812efba822b7591e03b50175324a04a5a3ef2a8	aa4e24ebe09cae994ce7bee6062a79283ddf8a15143243653f85a30363cb20ae
5	2027-01-02 07:44:30.618149+00	serai	Serai	token.create	ok			token		demo	0		aa4e24ebe09cae994ce7bee6062a79283ddf8a15143243653f85a30363cb20ae	eb0ea928942473bc5cc6642f5c14f9207d2e679256184545755ba81786c3fa50
6	2027-01-02 07:44:30.619182+00	serai	Serai	token.create	ok			token		demo	0		eb0ea928942473bc5cc6642f5c14f9207d2e679256184545755ba81786c3fa50	4816e9c8f598200f614651931d73f8e1a7b04e71f8e802d6a891c312bb8ed138
7	2027-01-02 07:44:30.620286+00	serai	Serai	token.create	ok			token		demo	0		4816e9c8f598200f614651931d73f8e1a7b04e71f8e802d6a891c312bb8ed138	a14c2521aea46f77176f99d5ef1aa87fb3a570223e9b76909a770a417a9dd164
8	2027-01-02 07:44:30.633895+00	person:admin	admin	change.submit	ok	demo		team		demo	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560","revision":1,"state":"approved"}	a14c2521aea46f77176f99d5ef1aa87fb3a570223e9b76909a770a417a9dd164	d9061bf7be12e77edfe4d6a3d55e7c597bfca6e03ac78dc631a730b9b8e1258e
9	2027-01-02 07:44:30.633895+00	person:admin	admin	change.submit	ok	other		team		other	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560","revision":1,"state":"approved"}	d9061bf7be12e77edfe4d6a3d55e7c597bfca6e03ac78dc631a730b9b8e1258e	6a533f56a9fd01a9de3a0e78452e685d6d32dd43f23c7461cb710d794a3c03ff
10	2027-01-02 07:44:30.633895+00	person:admin	admin	change.submit	ok		dev	namespace		gated-3xnnme	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560","revision":1,"state":"approved"}	6a533f56a9fd01a9de3a0e78452e685d6d32dd43f23c7461cb710d794a3c03ff	7a9a3de19636e028b6b03a84158f81e383f1083a48fdd650aba7d327c5f00b0e
11	2027-01-02 07:44:30.633895+00	person:admin	admin	change.submit	ok		dev	namespace		other-3xnnme	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560","revision":1,"state":"approved"}	7a9a3de19636e028b6b03a84158f81e383f1083a48fdd650aba7d327c5f00b0e	f3bf4004b74128cca6c22eb3f4c7b807d69ebc8e460b406d35271553b473cce3
12	2027-01-02 07:44:30.633895+00	person:admin	admin	change.submit	ok		dev	namespace		sandbox-3xnnme	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560","revision":1,"state":"approved"}	f3bf4004b74128cca6c22eb3f4c7b807d69ebc8e460b406d35271553b473cce3	ec8c04d14857f62e6917bedcce34fa9cc57018d51d7903d5f6bb60a1b89b433c
13	2027-01-02 07:44:30.645452+00	serai	Serai	change.applying	ok	demo		team		demo	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560","rules":null}	ec8c04d14857f62e6917bedcce34fa9cc57018d51d7903d5f6bb60a1b89b433c	ba9c54b850c5efec0d23be0bb51f40970388dbbb19283cb7dcc29ef619b560b9
14	2027-01-02 07:44:30.645452+00	serai	Serai	change.applying	ok	other		team		other	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560","rules":null}	ba9c54b850c5efec0d23be0bb51f40970388dbbb19283cb7dcc29ef619b560b9	177a443a5cbe87edd4617dc7fd44d73899d519bf589b702da3f1dbdc724cad74
15	2027-01-02 07:44:30.645452+00	serai	Serai	change.applying	ok		dev	namespace		gated-3xnnme	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560","rules":null}	177a443a5cbe87edd4617dc7fd44d73899d519bf589b702da3f1dbdc724cad74	51d832b5bbb95c1bcb3d9a8f218ae4e2b20880f9f398422d8f14f640b7492f1b
16	2027-01-02 07:44:30.645452+00	serai	Serai	change.applying	ok		dev	namespace		other-3xnnme	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560","rules":null}	51d832b5bbb95c1bcb3d9a8f218ae4e2b20880f9f398422d8f14f640b7492f1b	ca1ccc41024c7802f17a2c1a6c6449def888f742620c0fb09ef78d205bbb37f4
17	2027-01-02 07:44:30.645452+00	serai	Serai	change.applying	ok		dev	namespace		sandbox-3xnnme	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560","rules":null}	ca1ccc41024c7802f17a2c1a6c6449def888f742620c0fb09ef78d205bbb37f4	089a7c9935fdf128adaa4111bbf7be0dbb82913c71842c8e7d01b0c108bb3d27
18	2027-01-02 07:44:30.653281+00	serai	Serai	step.create	ok	demo		team		demo	1	{"for":["admin"]}	089a7c9935fdf128adaa4111bbf7be0dbb82913c71842c8e7d01b0c108bb3d27	0671971c12714edbbadb2d40ba0654cf4fa7137c891e6549d900b09159c09df0
19	2027-01-02 07:44:30.653281+00	serai	Serai	step.create	ok	other		team		other	1	{"for":["admin"]}	0671971c12714edbbadb2d40ba0654cf4fa7137c891e6549d900b09159c09df0	a65bd7ab87c48d5534987f31ef1bfa090d885007ee6e7166d4503ad8354bb775
20	2027-01-02 07:44:30.660331+00	serai	Serai	step.create	ok		dev	namespace		gated-3xnnme	1	{"for":["admin"]}	a65bd7ab87c48d5534987f31ef1bfa090d885007ee6e7166d4503ad8354bb775	d856aac2bdec706a2dec968bef13d2d5ae95109f8c0e410a0c26ade1b432015d
21	2027-01-02 07:44:30.660331+00	serai	Serai	step.create	ok		dev	namespace		other-3xnnme	1	{"for":["admin"]}	d856aac2bdec706a2dec968bef13d2d5ae95109f8c0e410a0c26ade1b432015d	8bda9fb1d54d7ddc4da80f24ac464c1336f8de1cf761c6822e3bd2671344f1e6
22	2027-01-02 07:44:30.660331+00	serai	Serai	step.create	ok		dev	namespace		sandbox-3xnnme	1	{"for":["admin"]}	8bda9fb1d54d7ddc4da80f24ac464c1336f8de1cf761c6822e3bd2671344f1e6	bb9836796ecab3ab2be2e18b32c62c764945eed1c223c893f068480c80953d22
23	2027-01-02 07:44:30.660331+00	serai	Serai	change.watching	ok	demo		team		demo	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560"}	bb9836796ecab3ab2be2e18b32c62c764945eed1c223c893f068480c80953d22	b1c35506107bbb94dbf3cab8b5cba60e52279e488508b863ee66bf83844e751b
24	2027-01-02 07:44:30.660331+00	serai	Serai	change.watching	ok	other		team		other	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560"}	b1c35506107bbb94dbf3cab8b5cba60e52279e488508b863ee66bf83844e751b	4198ee34fabf2e875c0f6141f8e19424d6a2184dfb2a86db0fc5fce65ea54c10
25	2027-01-02 07:44:30.660331+00	serai	Serai	change.watching	ok		dev	namespace		gated-3xnnme	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560"}	4198ee34fabf2e875c0f6141f8e19424d6a2184dfb2a86db0fc5fce65ea54c10	3c2ad6ab7a92efc91c3c5d8608f7503553417ea54d5bb0df1c3ec427bdc4d98f
26	2027-01-02 07:44:30.660331+00	serai	Serai	change.watching	ok		dev	namespace		other-3xnnme	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560"}	3c2ad6ab7a92efc91c3c5d8608f7503553417ea54d5bb0df1c3ec427bdc4d98f	6a936a38d985667e0c8b0c0cafe9de7492ea97a574e556e3eb182925315fce36
27	2027-01-02 07:44:30.660331+00	serai	Serai	change.watching	ok		dev	namespace		sandbox-3xnnme	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560"}	6a936a38d985667e0c8b0c0cafe9de7492ea97a574e556e3eb182925315fce36	dff499e5e0a25b81eff6b60db408a1c99db2a0631e5e8739743ebe20680dc1af
28	2027-01-02 07:44:30.660331+00	serai	Serai	change.succeeded	ok	demo		team		demo	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560"}	dff499e5e0a25b81eff6b60db408a1c99db2a0631e5e8739743ebe20680dc1af	00de560b32b6487867fe042553ebcb8210f9cc3b983cbc3a5a50cc87eb23412f
29	2027-01-02 07:44:30.660331+00	serai	Serai	change.succeeded	ok	other		team		other	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560"}	00de560b32b6487867fe042553ebcb8210f9cc3b983cbc3a5a50cc87eb23412f	3445d29675c5f0d26a92e483125c17d4bd3994460eb912b75a4a72134b5f2a8c
30	2027-01-02 07:44:30.660331+00	serai	Serai	change.succeeded	ok		dev	namespace		gated-3xnnme	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560"}	3445d29675c5f0d26a92e483125c17d4bd3994460eb912b75a4a72134b5f2a8c	13afe80f750f220aa9807f8542eaf18752b3d03c24081f0f46d8b429016f8f46
31	2027-01-02 07:44:30.660331+00	serai	Serai	change.succeeded	ok		dev	namespace		other-3xnnme	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560"}	13afe80f750f220aa9807f8542eaf18752b3d03c24081f0f46d8b429016f8f46	1a65c5cb953f8bef3b6aa89ca1031deb04c3984243164079ec59b0f01ee4e545
32	2027-01-02 07:44:30.660331+00	serai	Serai	change.succeeded	ok		dev	namespace		sandbox-3xnnme	1	{"digest":"v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560"}	1a65c5cb953f8bef3b6aa89ca1031deb04c3984243164079ec59b0f01ee4e545	d4fe74276a9b8bcbcc4e79c36d9def512a4c83c1be9d5590989377b63b90834c
33	2027-01-02 07:44:30.68126+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	sandbox-3xnnme	chatty	2	{"digest":"v1:0a1308f5b3869ea4f5e00ac6ff2f946cd32626cbccb28694b0a134e51c3250ff","revision":1,"state":"approved"}	d4fe74276a9b8bcbcc4e79c36d9def512a4c83c1be9d5590989377b63b90834c	2ed638ccf73dd0bffc0854a02aca24d7dc357579f7bbf1dcf75f713922f5d781
34	2027-01-02 07:44:30.689422+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-3xnnme	chatty	2	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:0a1308f5b3869ea4f5e00ac6ff2f946cd32626cbccb28694b0a134e51c3250ff","rules":null}	2ed638ccf73dd0bffc0854a02aca24d7dc357579f7bbf1dcf75f713922f5d781	a4b4242f336c238fed817547a0aa0123a547a9693bd80aaa6788147ee22fb96b
35	2027-01-02 07:44:30.700046+00	serai	Serai	step.create	ok	demo	dev	job	sandbox-3xnnme	chatty	2	{"for":["demo-ci (token)","submitter"]}	a4b4242f336c238fed817547a0aa0123a547a9693bd80aaa6788147ee22fb96b	7959b8989336e3ac7b9a9a5e8d3da00f2cba591f4ebcbc33bbbc12c6298ca5c5
36	2027-01-02 07:44:30.700046+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-3xnnme	chatty	2	{"digest":"v1:0a1308f5b3869ea4f5e00ac6ff2f946cd32626cbccb28694b0a134e51c3250ff"}	7959b8989336e3ac7b9a9a5e8d3da00f2cba591f4ebcbc33bbbc12c6298ca5c5	29f81e958890f9660d741689532a50ff350e73f77bcb463381ae218905470ddc
37	2027-01-02 07:44:30.703896+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-3xnnme	chatty	2	{"digest":"v1:0a1308f5b3869ea4f5e00ac6ff2f946cd32626cbccb28694b0a134e51c3250ff"}	29f81e958890f9660d741689532a50ff350e73f77bcb463381ae218905470ddc	795db2b80088b15dde668cbda9b7ea7cd4cf03292bb0343f7948e0418dd2a4ea
39	2027-01-02 07:44:30.721847+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-3xnnme	chatty	3	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:50dbc69b545401073a53172c6f5108879249ddbe7f3784aa3587e4483e60d035","rules":null}	f31eb9beea64c9bdae52acb6eaa5d3f46f0b63aa6d2a7b2204649bf47d76160a	3cf0d78a1233fbf50e0510f1ad0fc24a0d8e6758fd8646f398ed0b6f267819cc
40	2027-01-02 07:44:30.727105+00	serai	Serai	step.update	ok	demo	dev	job	sandbox-3xnnme	chatty	3	{"for":["demo-ci (token)","submitter"],"paths":["TaskGroups[main].Tasks[idle].Env.DB_PASSWORD","TaskGroups[main].Tasks[idle].Templates[secrets/app.env].EmbeddedTmpl"]}	3cf0d78a1233fbf50e0510f1ad0fc24a0d8e6758fd8646f398ed0b6f267819cc	fe20ec2e40fe28d4350b5feacffa579ccf99cf88cd4df9822f33a2aebe569d8f
41	2027-01-02 07:44:30.727105+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-3xnnme	chatty	3	{"digest":"v1:50dbc69b545401073a53172c6f5108879249ddbe7f3784aa3587e4483e60d035"}	fe20ec2e40fe28d4350b5feacffa579ccf99cf88cd4df9822f33a2aebe569d8f	e79988c1c5125eafc73e55ced9c0bfb089d2f8d462aba5c0b92e3b4bdf71b1cf
42	2027-01-02 07:44:30.730677+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-3xnnme	chatty	3	{"digest":"v1:50dbc69b545401073a53172c6f5108879249ddbe7f3784aa3587e4483e60d035"}	e79988c1c5125eafc73e55ced9c0bfb089d2f8d462aba5c0b92e3b4bdf71b1cf	9388b0191b739ba4895fd035fd3e8bf29bd2927f83fee4707978ff952281ba40
43	2027-01-02 07:44:30.740811+00	token:2	demo-ci (token)	change.submit	ok	demo	dev		sandbox-3xnnme		4	{"digest":"v1:d2ac59c3bb11a222ce6daae45b37c1dd9c6879cf34a6404faa147faa9a5bb8f8","revision":1,"state":"approved"}	9388b0191b739ba4895fd035fd3e8bf29bd2927f83fee4707978ff952281ba40	b8a8d50d04674400a325c66a65c90f0e921b2115052ad5ba5a21e75dcec5d560
45	2027-01-02 07:44:30.751157+00	serai	Serai	step.create	ok	demo	dev	variable	sandbox-3xnnme	settings	4	{"for":["demo-ci (token)","submitter"]}	9897af5150841aef2abec0921c73aa5906487fede792b4f62ae8b21462d98926	9cd21364b1b46b05efc98901ecb8e50ad0c26193f30648299f64f13fcc8de88c
46	2027-01-02 07:44:30.756822+00	serai	Serai	step.create	ok	demo	dev	job	sandbox-3xnnme	web	4	{"for":["demo-ci (token)","submitter"]}	9cd21364b1b46b05efc98901ecb8e50ad0c26193f30648299f64f13fcc8de88c	9070ddc6b63e4fa0c26dbea12c2f15cf13be38304692ffeecb04014260c9946f
47	2027-01-02 07:44:30.756822+00	serai	Serai	change.watching	ok	demo	dev		sandbox-3xnnme		4	{"digest":"v1:d2ac59c3bb11a222ce6daae45b37c1dd9c6879cf34a6404faa147faa9a5bb8f8"}	9070ddc6b63e4fa0c26dbea12c2f15cf13be38304692ffeecb04014260c9946f	5e21feec07aa669dd798aba41506b57bb0bf3a6ec1c7276ebf4722f6894fb72a
48	2027-01-02 07:44:30.758514+00	serai	Serai	change.succeeded	ok	demo	dev		sandbox-3xnnme		4	{"digest":"v1:d2ac59c3bb11a222ce6daae45b37c1dd9c6879cf34a6404faa147faa9a5bb8f8"}	5e21feec07aa669dd798aba41506b57bb0bf3a6ec1c7276ebf4722f6894fb72a	b5ea4399bc761f972f89ade2f3e182e63f6d4f501db14a050013af4f764702d2
50	2027-01-02 07:44:30.774295+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-3xnnme	chatty	5	{"approvals":[],"authors":[{"id":"person:submitter","name":"submitter"}],"digest":"v1:9a526f3cd275cbe1bbb5efd5d6a7066396b08267c8e36e25652578692db60031","rules":null}	0c85ae4b00f9bb002a918a105caa87506668439323ea8319876b93e437f738e6	53c16d21041f35c6a9d32326f0c2d6631a7593bb88a2ef4f741d7151b647f82a
51	2027-01-02 07:44:30.784354+00	serai	Serai	step.purge	ok	demo	dev	job	sandbox-3xnnme	chatty	5	{"for":["submitter"]}	53c16d21041f35c6a9d32326f0c2d6631a7593bb88a2ef4f741d7151b647f82a	8a97efb08051f7bf85401ffeddd0b15423ac639efa00624031d5f165af3280c8
38	2027-01-02 07:44:30.715496+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	sandbox-3xnnme	chatty	3	{"digest":"v1:50dbc69b545401073a53172c6f5108879249ddbe7f3784aa3587e4483e60d035","revision":1,"state":"approved"}	795db2b80088b15dde668cbda9b7ea7cd4cf03292bb0343f7948e0418dd2a4ea	f31eb9beea64c9bdae52acb6eaa5d3f46f0b63aa6d2a7b2204649bf47d76160a
44	2027-01-02 07:44:30.74682+00	serai	Serai	change.applying	ok	demo	dev		sandbox-3xnnme		4	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:d2ac59c3bb11a222ce6daae45b37c1dd9c6879cf34a6404faa147faa9a5bb8f8","rules":null}	b8a8d50d04674400a325c66a65c90f0e921b2115052ad5ba5a21e75dcec5d560	9897af5150841aef2abec0921c73aa5906487fede792b4f62ae8b21462d98926
49	2027-01-02 07:44:30.766776+00	person:submitter	submitter	change.submit	ok	demo	dev	job	sandbox-3xnnme	chatty	5	{"digest":"v1:9a526f3cd275cbe1bbb5efd5d6a7066396b08267c8e36e25652578692db60031","revision":1,"state":"approved"}	b5ea4399bc761f972f89ade2f3e182e63f6d4f501db14a050013af4f764702d2	0c85ae4b00f9bb002a918a105caa87506668439323ea8319876b93e437f738e6
55	2027-01-02 07:44:30.799444+00	serai	Serai	change.applying	ok			rule		large	6	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:5a72414dfaa06d60c750e873eca1ae4d01d4517f151124aff3cc67e55d644b73","rules":null}	ed6b541fda58b77a5486d1ae5351274de20c14b849a2c5bfd9f16746f9c33eb8	f8b167fae2032e7ee93d752d504ab3eecf62b83f10b5ff59c195d8d5eb2a5813
56	2027-01-02 07:44:30.80283+00	serai	Serai	step.create	ok			rule		large	6	{"for":["admin"]}	f8b167fae2032e7ee93d752d504ab3eecf62b83f10b5ff59c195d8d5eb2a5813	381e6ab9cb82758d8101a33a2cb1130c52fb34c99a6fc506b516463c0789c2df
57	2027-01-02 07:44:30.80283+00	serai	Serai	change.watching	ok			rule		large	6	{"digest":"v1:5a72414dfaa06d60c750e873eca1ae4d01d4517f151124aff3cc67e55d644b73"}	381e6ab9cb82758d8101a33a2cb1130c52fb34c99a6fc506b516463c0789c2df	49b0b2ac7eafc42ce8f59247ed19609a2b08ad117d859be43bb91ebaffcf093e
58	2027-01-02 07:44:30.80283+00	serai	Serai	change.succeeded	ok			rule		large	6	{"digest":"v1:5a72414dfaa06d60c750e873eca1ae4d01d4517f151124aff3cc67e55d644b73"}	49b0b2ac7eafc42ce8f59247ed19609a2b08ad117d859be43bb91ebaffcf093e	c70b830b66609dceb7f4743412de7ac607185c129b11ac03972358b5bfe78a33
59	2027-01-02 07:44:30.812803+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	gated-3xnnme	rejected	7	{"digest":"v1:65bd6ae9bbc44c4578248f630fd0bf85499e5af0d45e583a446caebe29761c1e","revision":1,"state":"review"}	c70b830b66609dceb7f4743412de7ac607185c129b11ac03972358b5bfe78a33	046aac2e031bf03255a8e5ab3e0754f7eee36d3432514abcab26ee3ec6a99a87
60	2027-01-02 07:44:30.815921+00	person:approver	approver	change.reject	ok	demo	dev	job	gated-3xnnme	rejected	7	{"digest":"v1:65bd6ae9bbc44c4578248f630fd0bf85499e5af0d45e583a446caebe29761c1e","groups":["demo-approvers"],"state":"rejected"}	046aac2e031bf03255a8e5ab3e0754f7eee36d3432514abcab26ee3ec6a99a87	391461f32e26a8d69ea93dc49fd620077208b2f5b214a68a31eeb1885c5be969
61	2027-01-02 07:44:30.822939+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	gated-3xnnme	waiting	8	{"digest":"v1:7f23cd3cea6ee5f89dd0060c2c276acc7097709fcfaf2bc239cd4913e72029c0","revision":1,"state":"review"}	391461f32e26a8d69ea93dc49fd620077208b2f5b214a68a31eeb1885c5be969	7c46c7d8c1531206766fc47f567d1c6ab89708d7ac03c0fdee54faf4a2f0075f
62	2027-01-02 07:44:31.390071+00	person:auditor	auditor	audit.export	ok						0	{"chain":true,"format":"jsonl"}	7c46c7d8c1531206766fc47f567d1c6ab89708d7ac03c0fdee54faf4a2f0075f	8cc6d5d94fc6b18e11dbfbae6c11d901fb393518e2a2afbb6e30bd75d8fa047b
52	2027-01-02 07:44:30.784354+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-3xnnme	chatty	5	{"digest":"v1:9a526f3cd275cbe1bbb5efd5d6a7066396b08267c8e36e25652578692db60031"}	8a97efb08051f7bf85401ffeddd0b15423ac639efa00624031d5f165af3280c8	20b54e82829b39623b1588595d7552306841785a356ee32e541e5cc3c2c67e32
53	2027-01-02 07:44:30.784354+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-3xnnme	chatty	5	{"digest":"v1:9a526f3cd275cbe1bbb5efd5d6a7066396b08267c8e36e25652578692db60031"}	20b54e82829b39623b1588595d7552306841785a356ee32e541e5cc3c2c67e32	e661132a4635a668e515adb3996e139397ead0d123941b743115ed81778871af
54	2027-01-02 07:44:30.794526+00	person:admin	admin	change.submit	ok			rule		large	6	{"digest":"v1:5a72414dfaa06d60c750e873eca1ae4d01d4517f151124aff3cc67e55d644b73","revision":1,"state":"approved"}	e661132a4635a668e515adb3996e139397ead0d123941b743115ed81778871af	ed6b541fda58b77a5486d1ae5351274de20c14b849a2c5bfd9f16746f9c33eb8
\.


--
-- Data for Name: audit_head; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_head (seq, hash) FROM stdin;
62	8cc6d5d94fc6b18e11dbfbae6c11d901fb393518e2a2afbb6e30bd75d8fa047b
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.changes (id, cluster, title, state, reason, revision, plan, digest, serial, submitter, authors, parts, needs, audiences, apply_at, break_glass, review_owed, idempotency_key, request_hash, run_at, lease, created_at, updated_at) FROM stdin;
1	dev	Set up the demo's teams	succeeded		1	1	v1:05d57e3ec051ccdef5e4f7843fe9f7c78144213ec289d55667e0e6159bbb2560	4	{"id": "person:admin", "name": "admin", "admin": true, "groups": ["serai-admins"]}	[{"id": "person:admin", "name": "admin"}]	[{"lead": {"kind": "team", "name": "demo", "namespace": ""}, "team": "demo", "steps": 1, "headline": "Create team demo", "audiences": ["team:demo"]}, {"lead": {"kind": "team", "name": "other", "namespace": ""}, "team": "other", "steps": 1, "headline": "Create team other", "audiences": ["team:other"]}, {"lead": {"kind": "namespace", "name": "gated-3xnnme", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace gated-3xnnme", "audiences": ["namespace:dev/gated-3xnnme"]}, {"lead": {"kind": "namespace", "name": "other-3xnnme", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace other-3xnnme", "audiences": ["namespace:dev/other-3xnnme"]}, {"lead": {"kind": "namespace", "name": "sandbox-3xnnme", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace sandbox-3xnnme", "audiences": ["namespace:dev/sandbox-3xnnme"]}]	\N	{namespace:dev/gated-3xnnme,namespace:dev/other-3xnnme,namespace:dev/sandbox-3xnnme,team:demo,team:other}	\N		f	\N	\N	\N	\N	2027-01-02 07:44:30.628765+00	2027-01-02 07:44:30.658442+00
2	dev		succeeded	The job is registered and asks for no allocations.	1	1	v1:0a1308f5b3869ea4f5e00ac6ff2f946cd32626cbccb28694b0a134e51c3250ff	4	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-3xnnme"}, "team": "demo", "steps": 1, "headline": "Create job chatty", "audiences": ["namespace:dev/sandbox-3xnnme"]}]	\N	{namespace:dev/sandbox-3xnnme}	\N		f	\N	\N	\N	\N	2027-01-02 07:44:30.678212+00	2027-01-02 07:44:30.702715+00
3	dev		succeeded	The job is registered and asks for no allocations.	1	1	v1:50dbc69b545401073a53172c6f5108879249ddbe7f3784aa3587e4483e60d035	4	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-3xnnme"}, "team": "demo", "steps": 1, "headline": "Update job chatty", "audiences": ["namespace:dev/sandbox-3xnnme"]}]	\N	{namespace:dev/sandbox-3xnnme}	\N		f	\N	\N	\N	\N	2027-01-02 07:44:30.714279+00	2027-01-02 07:44:30.73+00
4	dev		succeeded		1	1	v1:d2ac59c3bb11a222ce6daae45b37c1dd9c6879cf34a6404faa147faa9a5bb8f8	5	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "variable", "name": "settings", "cluster": "dev", "namespace": "sandbox-3xnnme"}, "team": "demo", "steps": 2, "headline": "Create variable settings", "audiences": ["namespace:dev/sandbox-3xnnme"]}]	\N	{namespace:dev/sandbox-3xnnme}	\N		f	\N	\N	\N	\N	2027-01-02 07:44:30.739704+00	2027-01-02 07:44:30.757878+00
5	dev		succeeded		1	1	v1:9a526f3cd275cbe1bbb5efd5d6a7066396b08267c8e36e25652578692db60031	3	{"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}	[{"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-3xnnme"}, "team": "demo", "steps": 1, "headline": "Purge job chatty", "audiences": ["namespace:dev/sandbox-3xnnme"]}]	\N	{namespace:dev/sandbox-3xnnme}	\N		f	\N	\N	\N	\N	2027-01-02 07:44:30.764959+00	2027-01-02 07:44:30.783469+00
6	dev		succeeded		1	1	v1:5a72414dfaa06d60c750e873eca1ae4d01d4517f151124aff3cc67e55d644b73	3	{"id": "person:admin", "name": "admin", "admin": true, "groups": ["serai-admins"]}	[{"id": "person:admin", "name": "admin"}]	[{"lead": {"kind": "rule", "name": "large", "namespace": ""}, "steps": 1, "headline": "Create rule large", "audiences": ["members"]}]	\N	{members}	\N		f	\N	\N	\N	\N	2027-01-02 07:44:30.793657+00	2027-01-02 07:44:30.801+00
7	dev		rejected	rejected by approver	1	1	v1:65bd6ae9bbc44c4578248f630fd0bf85499e5af0d45e583a446caebe29761c1e	2	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "rejected", "cluster": "dev", "namespace": "gated-3xnnme"}, "team": "demo", "steps": 1, "headline": "Create job rejected", "audiences": ["namespace:dev/gated-3xnnme"]}]	[{"team": "demo", "count": 1, "reason": "the default for namespace gated-3xnnme", "audience": "namespace:dev/gated-3xnnme"}]	{namespace:dev/gated-3xnnme}	\N		f	\N	\N	\N	\N	2027-01-02 07:44:30.811771+00	2027-01-02 07:44:30.815569+00
8	dev		review	needs 1 approval from approvers of team demo	1	1	v1:7f23cd3cea6ee5f89dd0060c2c276acc7097709fcfaf2bc239cd4913e72029c0	1	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "waiting", "cluster": "dev", "namespace": "gated-3xnnme"}, "team": "demo", "steps": 1, "headline": "Create job waiting", "audiences": ["namespace:dev/gated-3xnnme"]}]	[{"team": "demo", "count": 1, "reason": "the default for namespace gated-3xnnme", "audience": "namespace:dev/gated-3xnnme"}]	{namespace:dev/gated-3xnnme}	\N		f	\N	\N	\N	\N	2027-01-02 07:44:30.822236+00	2027-01-02 07:44:30.822547+00
\.


--
-- Data for Name: credentials; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.credentials (id, hash, type, person_id, name, scope, created_at, expires_at, last_used_at, revoked_at) FROM stdin;
4	\\xa668d84a921a33723eaae7aab981bd6667c0f1bbc4ebe3cc89630bcd6269399c	personal	person:outsider	demo	\N	2027-01-02 07:44:30.617633+00	2037-01-02 07:44:30.616958+00	\N	\N
5	\\xbea805b217c266227cccf9c756bb29b507ba4263d8b469ad19715875db9b5063	personal	person:admin	demo	\N	2027-01-02 07:44:30.618672+00	2037-01-02 07:44:30.618655+00	2027-01-02 07:44:30.636574+00	\N
2	\\x9a5a304a8703aa74b38849ff8f045422c3b9aca947dc7ba44049e8d95f19917e	machine	person:submitter	demo-ci	{"role": "submitter", "team": "demo", "cluster": "dev"}	2027-01-02 07:44:30.613766+00	2037-01-02 07:44:30.613443+00	2027-01-02 07:44:30.666468+00	\N
1	\\x2794818d4e776d9a585f6c2245ce0970e92180d8e224c4c1afa336aacdd8a5a4	personal	person:submitter	demo	\N	2027-01-02 07:44:30.587264+00	2037-01-02 07:44:30.586833+00	2027-01-02 07:44:30.760839+00	\N
3	\\x546f9d0638f5198d65b59053db4e14a4566d8c0c3b3fcf15cde4c52efdb197aa	personal	person:approver	demo	\N	2027-01-02 07:44:30.615894+00	2037-01-02 07:44:30.615869+00	2027-01-02 07:44:30.814194+00	\N
6	\\xd4d2732588144897b6829c25e6b8b5299cc3f051c653e10f191574bce9aa8a95	personal	person:auditor	demo	\N	2027-01-02 07:44:30.619864+00	2037-01-02 07:44:30.619843+00	2027-01-02 07:44:31.389336+00	\N
\.


--
-- Data for Name: definitions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.definitions (id, cluster, kind, namespace, name, audience, version, status, health, change_id, fingerprint, live_index, updated_at, template, template_version) FROM stdin;
1		team		demo	team:demo	1	active		1	\\xc76434b2887febb38b882cf353db1da99daa97616f0d662aea0a2452a61e368a	0	2027-01-02 07:44:30.648708+00		0
2		team		other	team:other	1	active		1	\\x5934aae8b5210e95620fdb6252feedce34c3d5cd6d236d8551504be577e564ef	0	2027-01-02 07:44:30.648708+00		0
3	dev	namespace		gated-3xnnme	namespace:dev/gated-3xnnme	1	active		1	\\xce6cae96385b27aa18d4f6478ee5fabd6737e081d22ec45872da56bd9bab3cb8	11	2027-01-02 07:44:30.657941+00		0
4	dev	namespace		other-3xnnme	namespace:dev/other-3xnnme	1	active		1	\\xab7ec2aca1a664eb8823375afc3a542cfd569f5b627bf12bbcb47e24f52f85e4	12	2027-01-02 07:44:30.657941+00		0
5	dev	namespace		sandbox-3xnnme	namespace:dev/sandbox-3xnnme	1	active		1	\\xfbe95e07276e50e5427cbb1b11694fccd4bafbd6a2fe24da87c81188a7645bea	13	2027-01-02 07:44:30.657941+00		0
8	dev	variable	sandbox-3xnnme	settings	namespace:dev/sandbox-3xnnme	1	active		4	\\xa872026f85fef06c3b60ba55604f1c7fe4ca2bcd05cad183199baaaceb831350	18	2027-01-02 07:44:30.750226+00		0
9	dev	job	sandbox-3xnnme	web	namespace:dev/sandbox-3xnnme	1	active	succeeded	4	\\x1b3baf2647093cc45956150c8bc25417290e872fca9db147681365a638978982	19	2027-01-02 07:44:30.755604+00		0
6	dev	job	sandbox-3xnnme	chatty	namespace:dev/sandbox-3xnnme	3	deleted		5	\N	0	2027-01-02 07:44:30.782892+00		0
11		rule		large	members	1	active		6	\\x90182e178dcfd80c0e237bcc2ca337715d7a300bc93e7a753c04924196f37e1d	0	2027-01-02 07:44:30.800528+00		0
\.


--
-- Data for Name: deliveries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deliveries (id, subscription_id, message_id, message, state, attempts, error, next_at, lease, updated_at) FROM stdin;
\.


--
-- Data for Name: drifts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.drifts (definition_id, serial, version, live_index, generation, state, digest, summary, diff, detected_at, changed_at, snoozed_until, heals, heal_note, heal_tries, heal_after, heal_change) FROM stdin;
\.


--
-- Data for Name: goose_db_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.goose_db_version (id, version_id, is_applied, tstamp) FROM stdin;
1	0	t	2027-01-02 07:44:30.494487
2	1	t	2027-01-02 07:44:30.49816
3	2	t	2027-01-02 07:44:30.524948
4	3	t	2027-01-02 07:44:30.528272
5	4	t	2027-01-02 07:44:30.53252
6	5	t	2027-01-02 07:44:30.534044
7	6	t	2027-01-02 07:44:30.535465
8	7	t	2027-01-02 07:44:30.541488
9	8	t	2027-01-02 07:44:30.544977
10	9	t	2027-01-02 07:44:30.550127
\.


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.keys (id, purpose, wrapped, created_at) FROM stdin;
1	data	\\xc5a89f46d7b56cbade20d01c29db3da868aa63d5088f9aa13a212a95b51a1f509b1a07459af21548b8124bbc2165ab06941b70f88c93659d38e4d5ab	2027-01-02 07:44:30.559292+00
2	digest	\\x691ddf5d4c107516be8e8b9b0f6c75438c7fbf4e2e653e1f6d9ade82fe3beb74126478450e67e754ebd63542d365bf3446793a52b6713a4f5a1b7957	2027-01-02 07:44:30.559292+00
3	signing	\\xf54ac3ccef4e14714814c1b5316805086c1318115e43e12365e566026b827c4f9427d0e46f91e120b3230d83052bb8a1d2ee71537de525f896d0f0c2	2027-01-02 07:44:30.559292+00
\.


--
-- Data for Name: locks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.locks (object, change_id) FROM stdin;
\.


--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.people (id, name, email, username, groups, signed_in_at, handles, revoked_at) FROM stdin;
person:submitter	submitter	submitter@example.com	submitter	{demo-submitters}	2027-01-02 07:44:30.613766+00	{submitter,submitter@example.com}	\N
person:approver	approver	approver@example.com	approver	{demo-approvers}	2027-01-02 07:44:30.615894+00	{approver,approver@example.com}	\N
person:outsider	outsider	outsider@example.com	outsider	{other-submitters}	2027-01-02 07:44:30.617633+00	{outsider,outsider@example.com}	\N
person:admin	admin	admin@example.com	admin	{serai-admins}	2027-01-02 07:44:30.618672+00	{admin,admin@example.com}	\N
person:auditor	auditor	auditor@example.com	auditor	{serai-auditors}	2027-01-02 07:44:30.619864+00	{auditor,auditor@example.com}	\N
\.


--
-- Data for Name: policy_generation; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.policy_generation (generation) FROM stdin;
4
\.


--
-- Data for Name: shortage_marks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shortage_marks (cluster, nomad_index, at) FROM stdin;
\.


--
-- Data for Name: shortages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shortages (cluster, namespace, job, pool, detail, since) FROM stdin;
\.


--
-- Data for Name: steps; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.steps (change_id, plan, "position", cluster, kind, namespace, name, action, state, forecast, shown, content, progress) FROM stdin;
1	1	3	dev	namespace		gated-3xnnme	create	applied	\\x7365616c00000001e21412e61cdc71a201949947dc04fab1cb670127b53fe7ca06b9f8cc729bd7ff60b72a84cb212839f914fdc2f61202a1a60f7741e4ba244b15172186da42db81fc6cd0c4403f6e0bbd75dfc2069f1e86365d19ae385f5959729b8079f1abe6fe4bb8cf8afa17aa9577e295ff4c04068ec0ef41487b27ad0a832f25bacef4d3be9d0479930c711930321c4ae8e5e644269c3fefb2526b0f908876fff0b620bfce2e176bcaf4b7b7f01c0b283f9bfe91a1280f31d56cdbc1f4476d	\\x7365616c000000011a20b675c26d196d83298071822aa7ee0cdfcd07272d3b03587f349a5f68fe13b795af3168c6ad0cda2e7be130790ae2c7b9dcd1b379e691e5aab363f628aa07f496f80e17a052a680eed953551023d286c426d72b5863d08fde5beb06fdae537137b887c2dfc8ac497b72d2dae953ad	\\x7365616c0000000152e8818a6f0e7a20dd679339751f2e6ec6e44c5d92a3a62d61281596fce8966fd82da4dacac78dd83bef6007313a6fe6b57bb98befe19a6ecdfa2ca4ff54b9163fd5112c90e4de045f2f052f7fa08481e6ac142a7aab61004975d883c4e35b36a17fe4f73ec30dbd77c51d9500c05774c7856e025cb0c4e2e1a0a24aacfe256eb5b6bbe602370742d22dc64327253e06196f7b7fe2561b01b60e084b37230979836b2f1a8669d5099e2cbd7e845a15b5768f543d74f2d82487b92c7d0f501603cb9b082eb2c9ffb634e19e064bf3bea46a3f5084e8dfb537cf8539d5d5e4263d7983e30c17e19bd2fb4df899aacbab9b5a296edcf72c1300573fba6d5942fdd642a4d132d9a39f9cdeb2c752c48c24773d1e2549f30b8640c9068f75d1f22a5c0d1eab3aecc0d95f1c1fdc8c046c0f03ae3e4510a604e56726848a17a158ca02d1c0860335f0e682391db31efbc3a49e728b96926f836b6b8109686037fb152dd130	\\x7365616c0000000144847696c44adad0aea9cb6238190fa1eaaf8d8ffb4ef30dcd43f13b7426afe8f923e263a5ad1fe12f430db36926ae008f2b5263dedfe845319fff98206c348c7b2c966a9dc68cc092cec98d76b1f1c0fed7e1f49e0c7f988ad1db8c2a0fd51b6ebf8079659b2bcb
1	1	4	dev	namespace		other-3xnnme	create	applied	\\x7365616c000000011b21d4020105aadb3901aa98059a2063c7f20ad9c797c17373347300aa88e156491c1a1275af2fcf0cf9a02b29b1c523b84b2a3126cc6b7c7166e18120efa78c80ba074e7986fb91ac5bad80f28c461f92923bf13117152b073067da31309a5d5751157c9e3d801ddb97d9f1d51d813dbf575b9597466ba10ab6c31ba9977265bbadcef854a3f7774e023eea852789382d0a4db335e5f23822ef61d9aa6f1db02f147742c8f10e95d4bccf361cdb319cbf10eb5e2fda9084498c	\\x7365616c000000018ba099a3ffb245d9f29c6fdc8f1423d2fa978cc7a53af0b74766e707c3d45f7ab347c112e0309b46eec89ef2211bf038fc1813d5783cd5eeba2c304f41c22bad3a36b85a60269b0e211b41112d52695d1edd5389c27f5b66ff305a7f02ee3196cdac5a346530362a52084e853eed9d07	\\x7365616c000000014123e334879c8ed0e53475c61c4894e1157728e13c20345978d9fc4c1dfc832efde27fae4f259960060259c36c1775541589adfc020d28d5fbd383bae6c3e6b391bd76d26ec05580b12315bd911445e926a6db848d4d59a72cced59b35be530b155be6e44dd184656d1a6035af6e47762b1ad689e6a399212a41566a9e1f2993e24b9cede166934b5295210c55a5c9814a81e7e8a834f2b0cc8e2333a771ca248085059a39c4bb81133ed10b94ff2935d2b7c8d9e5d4bd0b0310ec65911e80dcbb3030438ce28de3ef9f2ff92bda6ae13e30657f35dc9943ce91812ffb98c9e1c758389de8feea5f8244101f369939f604fe5a2047c94deb3e61c3ad6697c7dbcf570bd2ab0f80d11214d41ed31b88cad57160c1f1a55d1dcba09fde19ea6e70e93ebaccbdb0865521e4f61c26ea39a52530d911510e8f5dd47f4ad6c318ecde32a0ca390ed1ed6346fe862a78789029eb03d240ab406a2b202ad11021b24e5d73b0	\\x7365616c00000001d7372a4485c68f98c5f11d83ba21600e0462df772245578315c09b92cefa9152b5b8a9d79f4357a5418c6208bcfbb7b132a4d930b41ade989bed41707d092d9fe239d7922e51f6008b3c44f7afb55f46be5195cf1b4e4f772f9c5a68c48fe190a1f322f28da6813d
1	1	1		team		demo	create	applied	\\x7365616c000000013ead237bc9b38fbb8c77d7a0c5c9ec795c13485a46f3066b14b9f3dd5b25ac2f401a8c515157ff960a712a24a573027e8cb0d4e84a66605abec8212ff1a0a2ff1519472aac40a6d4689f050aac1e6f293331c23988092b1ac43ec3504f040202aec8b02e6e96ccd09221870898cddedaae3aa6f5293ccca6e4e4e38c36d24a65406536e83f12f2d70479cd3e3f72600be79fd0169d27ab887c5a094ca559	\\x7365616c00000001a0b27a72a28c27c1fe710a30687dcb0816fb092e63c9da93c51274f772655bd2189b9848a251210994af37df79ca6cf928993d6d58e391f88baa7e0f683c719006a513f40b330ce8b740969f7ea70722fa5553c6fc43630d8c2b4387d5950bec22cbbcff877ab50936383f3788e1ce831669c247eb1c2fef29da70cf5caf76a1becfb452d14ea4c4ed61088135c53affb4963c90e70783c8c16e445b70159c5c0891a4bdd278e669bee7b44e8ceb13c66f31e0f7ed96e8d3f55cc7d1dc1b7a3b1e1788b81fc3ad5e6c428e55b67a4894f0d074b21b45e0e10560a3e8947b6b2bf066ef7b9023d437eb8030d76806360db5dba1977f2d5c4fdc970274c15683b8ee8e7f352c9b46ada4613477e9348fc82c1534e0ddaac1c5f5798a7924d5f6b73f33421b67c4ae78f867136350974e07dc838f3b98a5ddf6404883e65dec2c43badfeebed6c5fad0e9de482ccbe32226859cf076b7e625bafc65e6f4d3d59691146539adf5cf5208f3519f65ee7bbf536d2dda41decd4bd1607b5cdcc64ade638ffcfbb953aecfd188a201872ee0d48b4a7abaf1ef93ad9d7463778098a6270de02ac11163352bbd099355b4196d213572d3b9eb9a91b2e75cd05c05082865d7413ac5dddeca10f65b49abb88ddfc3e496755598b8276ab322581bb9c6539cc54f5d9d940198402b24c8172b5f3b39628326c85a348a59325f3a6023d115dd53a9860002c047466b0ae6bbe63f16373f8a2bfc5c3586855f0d52383e7123f821e155949d13350e895bcb19614d71b74341c3e817e1ea7aca654024fb5109a38acd8a8d779bfbc66b59a56ddb80140eecbef9ed688d280c9efeee9c9e983d7b3a89139c53c118850f307821b02fb361ff29f34ef50509fc1120dd92f31be383fa9e0fa038a4820f9c188db893374b87419a53239a283719e2f6e2e30bf87deb1beb900d1281f84ac1c2b112b1a41e1b6d78c7640e72c9e507ca23b8966fa57874cd1b2f7b7203cdc6d70c2a6768654acf328b156509e3624e124ba9ba11057bd78c46f3fd8c58d475ab910a8e0f9590f0089329983dcee5e2e2405ac85e79150c009a4cf6ad3fa233cbaf13e9289e147d9816b9412d92708f8233b3d9eff747de88432d4df2fad665c482ec4e515027f0dc0fb909797d3aa15a30a9154ec96c68d41c11e5ead9abb989c1fe27654e83c290ac48170dc37a5eb0640328fb004b13bd9f01f4d26460d3498199e9db62c1b8832b26cd63e20bacb713cb956c5da41dedce70d1baea13245454fa958140f4e827979983a384145fe941305f263945dd8747c61ca934fd7843b3b9c061f1661e9c4a6667fc4c1140839151880e7023a7dd4ecda9341aa54cb9f822375060aefe62577c4ccc5def5575e45985e2e73157cd09ed512bddf6d7a6d9c9f51139e9b4598b2ae925afbdaa0c1c0437431e50571548f3aa854c8ea9a3a081adaa45020739d31cc4283870c6a363e404c31fed1611d60ade26b2b361cb4168d33135e31d443598e9a9f395e60c82f1ff801adb0a2a4ea1d8439c49fbb7b6566fd6b0ba5f6351a23c0959ba8f55d2df5bd38b5e3b1e6b467fa15ad94f7b43de14a09c1d7f9772b8f2a18fd44583edb3a1a9c014675d752136e116d0c298abd202d64c4cb009aec7757faf1827a708133f2123817e09aa353122492beee9c763a05094d3472664be79f33e07b80f7b546fec5c0b498006155199636bf87cebc8a8afb5dd7a6347081600bfad453396568d5adf62fe91b2a95598dcf930fbb69e0a838161ada575985f7ac086b4cb980a7348f85c6f93dc76af124fa7d2cf519661d7eb130e6b37aa59a1e90f728e5989837f6e05520d709bb8807ad85bdae9a23e75caed95cab86edbb1ad00282bab310428963c9c50cc2f765a6164da1abbbd2afd5c0f0914ee48cd0153fe7d5adcf17d08cea58bbe71a27c2f865621f901b7187c050f137834b7a7e64a6a6d50be97e5cb98abe68eaa73dd9b1064b03402221d9c8384f638aed4b2cb8f9072613caafe824f5712ab9ffa6f27d236b8c1caac774bfcaec262bb184d78f4d8495781d1be0b99c3f6af4af5df4f95effd7585b8392f306aeac2e61393b632ff1be3182e659413e9bc9182068dc6c9b1d720fc91542cf9e171c66da0ca84fc66648575ce3c15aefe2e188b2a6ebbb4a0cc18e888991c8ca651256a7f05c91e05d3eb7da8e28089bfbe13cb8387d58edd043b4190d7bddc5f7e1b19e819074e369b93b52bbebb9fc43b85abe445431b94ae83a01c6f9f7ba508e97f4371c67eb7f40e8429e87232bdef72010ef74ad26ce6618c273340eae89a5f7a051d86ceb376319594252143de84209595b67c4441b47f41aa0dc4227fe05a33c9a329d52f21bee8f6bf77302c784614d7531e2d50e99365002b45ec49b0cb676c2d11703c93cb5c41ca46dd9a8ab966888115e94714b4ff4df35b69d0e12b4ae435735598fda1ef21917fa732cb2e05549926402ed12b216784956d504d365921545e64004414158558ed0b172ff7cd7cfe3abc752d31adde112bc51a164acc46d854d54f4f1e2d291e688965d717b572ba1ec899f0bf	\\x7365616c00000001134599fd118ae8c2353da0014c70ce943f6c01b66cacd18c546a5a1ac0bd94c685e4efd171ab0b5afc859e0e322878039cdf15fc89bce9c8490753c3f702110ef9103705f514141d8963352311b2a772cd228c6ac56d3f18d0af9cc4bb220e1c04dfcf71df3de80908a0e7ba75a42486276b73ae0ad13a49be5c413c450906b65b6e87d601b1984a4e3392d2de496caf90695ebdb4166ed4b11953896923b2bbaa2a7682c46483a8221ccbd98aa7ebfd34451d6a3532897cd668107b71e1ac52fa158428a63c5131d658d218a224d880242e5bbd0cba5a21b57f07b2511a8d672d92eeb6ff85cfe86e55bd8928dd7f8cb277cd667e4f0f967bcf6bee7d2af6aca4ee95f432a042350b54688478875bd5a7698e545576f4ada04271f6dc347350087e195aa11f0bc25fd9a8e13f45689ce8f7401609f9648013653ce7fed948fbb785b88f7542d5f72481ae35cc76ed3fff9e2da4c60515a54ff11e5a638b3955cb221caf1f43359efcdc43121053b711f7a77d8eea1ce0cb301c9bbf7fd43e163102c789b812f0b88ba012be9c68e27e0a9d949b81bc556c397eee849cdd97dca0ba2e2caa0f5cbf14a64364e7aca9905de3ea318a47fafdf179a9a1f3a5a916c98159be67adf2cc0931d02f120247bfdda6db081bc40263f8bb1c164464dbf8533caa3e690e0072a567b72c7b3cd1df8f4dd04e508f8906fc5946f806cb12a3f875905b9e59e38ff0575e498844a68036ee14534ff8d15c528f0b793ea83b4a55c8c2396824b38c8315fecb82ae4d0800b24253a799f799062d9d19a6e30f4df67c656f52b98c6953bcce550279a2535b45e7c52b622479851ee50ff1b69b14f2315502cc49a17a7ec4830b989331fd27a3bf998883958c31cd00823d723df34f6a5e31f64cdc8623eab3a798708228493b907890b055afdb7db375ccf3aea8e04f384f0e030ff2e1bce3144b4cc94f2eaeb9643d910f47205a7cc1460ee96e5c68ed851fba601e62e961ed360d83d2a447b9978b63065212c73684ed70e26f85ae9b84ccd7a2e3cd06828e7aaecdf046537719ae83b2c1e71d1b2c91ab73dc9b861329ef6d6f526303fb50d82d723db329ac0f2018dedfae6ecaa0cd95fb620440f49b61d8db434bd27fb3dace3261858208539b549cb7ac4f1f669f2f6315d94baabfb8e90b9445e4826d2e57a586750ca1dfa89c3a6b3e4729b21c38cb75332dbd38ea0df66893c80b77adc984b0c03ec8626aacca3d6960b4aaeec9879247c4f13cf1814fa78775a67d9f5bc8d3899a1e7d92af4fbe78d35c80ff3e3741e2389ea6933c50a516ee33612d66f32af370af558198d06b98b1e7693f8931508ef5c9f9d93923f615d5e0b9aa7f97d7916ad35b1ec9fe93f1e982b4eff99793378d54b8879ba6063bd39148594e5ff60c1e8b770ada043ef67e02c84177b75e3d93f6eaf33455309a0fc0b341e489131d790eed27970085cf934510eb7ff32094a428c4f1935913045b7a15109a248c244ec5e67b4a23e8a83df108f775075902de9c4dd607c85ce2bfb8cd5dd57336d6c4790f447249c316834d56ddd2befe9e14a1f727c66e32e4213e34fcf3cd09b01ce838a46b93338870b9afc2bfb71822a667ccec4115d8ae19ee9649e0f2a0e82d753b7d6424360869cc8c578196df85cbf6252372f1dd421de94ac618cafe2c1217212c3645af1b264fad50ca5ce9240282d124bd29e88ba4e33997b11f03fcfcb2253266dfbb56611ef48c90819cd2180d98fb3564d786d1e45d50ec0fb241ea9b16a74842fa41abf0d25c8369cfdd3b9e4ce6904bd1d1ee43772ca678d51112b89acc7b8b0804de00a1879a2d7bc94ad222aadafe94bfc211d839ca3a59fb21283fe7955a4e7feb1f809cab0415e68460b8b63fd18a73645efcb45252f522d7289a956772376f48e10185311042262858e90ea6035c624088f2edc71765cadce887184147c56e1b718c825e49156704abec0fcae6a213803955ed5b890b5a9af343dd6ff328de3f19bcfd972bb938e57ac71d34270b577ab62e60bf75467294cb1c0d4e2855070e3c8b632e694b0ae4068d617f6c388214817e7d16fa47d0760805ac8b1a4b98acc9271874af5abe4333a5cb71400ada3c0ecc6398e80ea1473911ec571cbc6b1b28fcdc175b8408b1ac59cb2c2bf545ed72d1f9bbafc0aaef5ccb3b34b5ea4696f1b85a5d38d60000840916038ec96861c29c0eec6e2384a90590bb815c39f28aeaf7a0898d51bd74b8db20bf335d3212f7a007d101182b9e651a45863db7ad98f8dc7992bb6f6366ba863bb34a0314a164e32e0690853cdc3bdfc21e49722025b505f630d9cc4606920cdb3b2cebdb13e1d8d7683ccb0f274b6a8922a6df1acfaf06fba64e8af8b43f922bd4e023303b154d7f8c9a65030c6a9c7bde129c6efe6374f02c48c438abc468485434e9bd25715321472a1a77888266d967933d75672843665e7584531d91d9dac86a74c3e783ce6e63a4892421e5b13203c0c1f222287d560317747af5d5c771df21acdaa2387d48709355c68cd01080fac32db46ecc34ebcd0c21f9e53c033c68754ba242c66ca0458dae9de90ce3279b4a04957332d139b2478a8ed8bf3b675095d3b95fdc7089926a6f78dc2af4461fbdbf6b7ff1e69649277438f411097e8b51800ab89ab35e8bac21d52742e1bfaed89c7c9c49fb26d779038e3260fe311edcb1a5b815a8d6e1a94d1260932756f9ade8b5b0f38be6079db4cfcb5ccbefa9d35c6a5a8d374603b6c04b86fbb319de4d5003c285336f58232d0c7f65ffd90c4a599226dae470bf80e6d23f378f1066fdec33eed1a317a706f03e95fa7b949929e5d4bd142abe77a97ccacf53af67ae37adb6966ded2d84b701c8e53a0a7f403a50ca18af3b288cff0f5d34e114453807b2a91fdd818c9b973d00007928b2a4e1a5168285b88368e885f3fce3b6551995f1c9c924db4f9915f926fc54e2d7139c8572125db0093213dbfc31bc65e19e035fbc7558d3200911182afeed99858a3689c9926bb51424aaa336359a73196df7e7dbd2f240889e437a9afb09c49ce6b482c69de1ff6a9673a9667a85b1994f0091c6f3b28dc3ea16b3d756b1f75c8f44b9bb2e54ed7ac00a2a049e2043c0bc308a14b6cfcdd9c88bbab043bab1e31d3c137381aab4022c477454c46efeb52173b9b14b42ccc8669d0e5a9d289bf7e631b309bcbb7f8a20074e764b76c197d8e7e7de1503c6b07cfad5f74435f69af4b9ea2914d8f90510a14c1212028c58513e85444bdea037a7ac7eab3af031525ce4531dda697259b276acfe490bcf3ee122ded657d570b83c15d262a658f68b72ddf85a6b6e8fcbc08ec453663e10e6b007aee0	\\x7365616c000000016fdc2b2954f00ebe44177125f63a8b3a1d1e1e88affee6bbb3a184ffb833b83da51cc68dcf9ad09161356d8ba73077bbfbb0fa4ec106c49c4b053ff7c80486a1643abd08d04a957f6545ae5a1bd661bc28ca949ae23a018e3015376a8ac25172855e9ef486992586343154c5b92b8a4860f28bc0c9
1	1	2		team		other	create	applied	\\x7365616c0000000141d207680743174dacc138489a223675d462a7d120c7b5b528701a6a88ca7029ef996580ce9530958f04d7e8220a7901375b51f01e7fe10d4ac5c135f15837575dbc7f79486e1443e0e1465efe8642770c3f3c301d83607994b226c639f9645718e59825df37a60c8ae62619ff6f4c9e50b57e3072e8c7e310a1cb0d5fc5fe48a0b639a0fdde2766a5087b4b6bec973e06bb654f43dc87b5e45c5ef7193a88703a	\\x7365616c000000016b41a623e48496b1cea4a6ecec853c115f4d87adc892c39fb8a40487195414919d501a737f970b78dffee5265cfb571063b7e6c454e6908c872e3268344211de5427048eaf93f621f92970cf42cd96a6c2dc58554fa4c42cd5b5c0429ceb849fb17a6f48d21263a57792920faa49957d7e7af3b5803cc91e1e386184b4b0efb53b61212c5cfafa1e7c7c6beb27aa9a09bc5f41bafd80d142202483c6a1c70fc89e1f5215b8c9c357895b616747fd9c76d38a910ea90b5fdee385c882053e7ea8207b3dda5aa847eb342b581088622159f522cdab9a76fd529ab68508e7169c8fcbb1156b1dbddfe695473ce52c5aef42062bcf274ed92b2510273751f26329d3b7254d0d8424b0add151c3db919b80fb731159537f29a65ba3030f64e34349d0480583636549800357b4ec83a64fe7a9611fae0de766f7e56bb935913e0cd4f0cca77cf255df98d6c0ae0bd9e692dee690eaabd2bfc9fae44160a88309ceeb9348939cb25ad31a4ec129b2f3049d7682a8fbfcf96bd7e788e378e56ab8cd56a62efd179f23c60d5edae422ea7503ed67d0e3c8c2ef32fc279b037219717c3562318c589cd416edc353fa9c27cd23f61b8de8fd2b29a3ef8ffbdd064776570f3df34bd10b904dd4593b897dbeaabe39e4b1499b46db1c7761a83ea16dfe01024976cdf556d36466d4ee39e2c2cf517587770a5a0d8d82b5621b52c1d1e04488bc0f1bf195c994f201d3cfb8bc9250b91dd6cfe401ed1b596c89e23af2168d26e6c98e6554180514b2fa7f5f699d1ea479bc07b6b1ec4cf66b03d05db3ce0fc2c5086016f56a054633fbf65499d6510d2c726e1e57e695198208c4af3d993666dcb142fc2f24905188da66a7e3d1106590eb8eac36c454727e46b9cf42ed5378d5f1c8dc985e78cfde0c2e6a00a58f627149600e9413ddd74378fc896183dad9cf5cee99a690575c936a3ddb73db68d20f72509a58b54f81b1d154073937f8e051924fb6b219d26a8af462a1d2002c2726a883b3fad6c9b75c2e8dc51b4f9ee0e5f3632549590a34777bb2a5b0f138635e6dac63500e9c07571054e4c356ed9f701ac392713c27346d10af8d8026b92040210e24a664c7f2119f07e6f7be87026002c1f40b962c0dc8cd4030cfc37e094f75	\\x7365616c00000001344af9a6dc11004452dd43bc89785637460cb3e62ebf78351774867ecaefc9e9330ab063ce7a8c9cc6d60446bfaedd90d3ae2c21de42b8201568e53cf0d652f7dc9041643678d8c3eb688ef8f6486b322dd4c9019cae924ed48fae2413a12540207545d6f1492b99a7d61e738afde533ea965c1d4819d4f86c2b307ad5774680616a406b023b0b008570c57c75861b7a3af399ab32186b2fa11e8f0ca442b2071ef826986e7c86c989a3e039feceb8197e0cc9695a84c0374ec952ad8ffc5dd9e72f3128b1d9fc5fdfd08de2ac07809c993c6aa130ecbf62bb1bc5cf652ada345ee2d99b88bdb2b364b7681b0da0e0af62412aba770f05442de7ed422ed9191ca928978d8fe397b70877150d93a84e4c35a9bbc24aeb290780cbd806d0d10dac795833a21552300335d906182ce0d1efd59c8c7e6b34dd915c8155f89f28a2b27d046af22611182aaf99b799c3bb2db5217b6d4a4c76af11bdc9d18227599858fe31cbefb9355efec5dfefeffc565abfb1b6345e2d1b98e34510d0a03191554c2c8904c101de2b2a9c0e29a02b3ef9d75f9136f18d62ae1868b02ee80b5947826fc8d3da91ce7b5db589bb09476bb9805763cb4e1c0b2dc150b1fefd7aae1b30c670a3ee3309d96d231a7dcf1139644ed76d6fd1053c894824468346a46fa2fe5b3981349481887b4f495b835af03afb262b0a92185aa4f5570f58fa0a75fa6650910a8930b317f428d9b4da6a7000e882edf193a8dcdc21324c74bb667d0fa24017d3496acee17a3dda15661ae206c1a360127214d44775402515c3eaf972b24248f0f0e8f0e805dd97624986501fea7756c5397ca874f0cf2d0d221a47798b72005b30796bdf3a08e8f7db54b3ff031c08ded894fbd0a3f4497600d5966dbc9a6902c8c131943f45a0dd19b4a3a92334fbe7a5db4aa927c6bac89e89bffdd08d8530fd948d00d561610b861e6762d7658614816e212a5b5662cac489b9d602b196beba439b3f768003c3b86eb7b47e38c31e5439e5ae50d6773c520b5bb7a4a71d078e78a7a126735f83fe28acf85d218dab9b2d8fec1e8bbc40484c989f856795ac4e7b0b914c0d8e6f7fdcbf50662bf9b56c86e8d434851b4910255e2dbcda4e8fbacbb4511c460e955e8a184e56c214361a95348c3528db0f406bb31c975dcfd96aac8d712a800ea7ad898e415464daf01ce29e7e6a2f1afd594914f026e9f0cc1b5acd2609cf5283eacc17f1832f2bcb93c0dfc4a208849e6bbe2950e0eeba3a0f6935860c4acbfac99d65c894272a314bc4f247eea75a1a56c2a2e716eaad08f449316f4b68c3bb09ca2af1ce4262d942165d26b4a503484ff9c0b88da03067852769939851eff063c2eafeacb0bd9417e14c75c80b12763c8a50e17bb68212ef443d07398766c06aad6f9fe94ebbb72282129f13bc7670da39dab0193d1c4dcc1f6de840efd8e1faf8ef50ca6fd8c86636ba9866288c0b47ebcada7eb020a7e121fc92a038e94142083460159bf43384ca6e0508a55912a4462e84f02513c556ecbbcb62c54c5e511d57e0fb6bd4fe5b73c30ffd78cc787e462c6934f34dbddf4bd235cd7b1bdab9da9473841e29aaa576a0cef16f7bcdca64e0eb598ca77b5d95a811ce0a4dbe2c500f808032347bdbf53b87974ccc0f8d328792880614cd1ea721e1f1ab4c7032f543724a454431c2029f1d1354ef2322bc9015ddf032c37ccfdf48d4	\\x7365616c00000001fe06b3b3045f77cd07a94cedf0bd922d83dc5e9d28264f7f3f52eb0a97606127aafc07b58987eac386e64acb746fdeebefbd038901ab844f735d6b8adac998b4af5655218fe1c4e042f0517a16538803c5cae15bed2f90297da8eafccd577673aaafc86aef064cfae6086bea1ff2bddf67352a4c
3	1	1	dev	job	sandbox-3xnnme	chatty	update	applied	\\x7365616c00000001bd0ee3ad73de60691703b8e39490dbc27d008c8a1a609ee6f2dda2c9cdd65036f03ad44c95ed2d6d1734c2615235023d532d045a34dbeaa3b1bcc87e85bb8ac55f92f4086a801bded2a6a3641d1a68a540f100a820521ba86d8461ba204de7cf76f6c91ca1a087c50ff4c52825a495d20b586518b3eabce080e25bc8d64fb8d0dcd82289117b1923139eca87ccef7dd8fa69802b6149def804351bb28800cba15a58bf6bd46bb2744f01cf3d30e15c4758713abc	\\x7365616c0000000103a9951521ad2af5eb1766161be91031658db26e86d89ae9d799f214ff554885edefafa09d1cee0bc632127a519e3f05b88bac26b1087fdfa4e0056b665e7b1300cb4c8b8ddab352a7fe480b8dd44bcd8d604c4c3c9bd955ac28c8852ad211470926ad56f9443d3fe18834bc3a99da1f1d616f623b2de416adb61aab6af7019ad5298a97c77b68720d79ed503f32b0f372b2306357963f386adc9a727e9766066917033942bd6534d5b1a42dc2e1d9598adaaa381e9af52d2f07bee44138a01c8efdb9763a82d248f3232b6fc51d1e6eea44c470b1a7cde3e1d763f0f226062fc641b2906f46a1c174b80a57e334936b796bf7864f9faae8ac754cc31fc553c8fbc4eb2b440aa73a1f99b7d4e9d27da77ca7b9017f227424dc858a0350436012bd13c8dc0e284b9beefb22415f8a56085010d58102b72f89d8eba1478064f0c83b3eab13e73f6808e718e9bc9e1c4e1ff3c486423c27188b8a6fe7efbdb83086a601dc6d4360ecfacf0b15f99172d01b69c862f097dc3175e72cf364a2630cbb086dc298de0052532a6ed0ae991a8812829a7cc2f7a17c753cad01d0e627cc3d934fcbccae0e47fe981b4b27d2ffce9d1b87ac7522bd49bb9389a3367b6103de1fe93fffee44f18bde221d0d049869990abb7fa597b76c91b592c45ac6be6e7fb7d9eeedb2326446091469db8db7e870b0	\\x7365616c000000013623983f559ac9ed386dc2b96aae36f432b5b5be9a204f54546634032312bee085a8099d0fbb1b690f3ba949a1964830ccc41518c44891fcc462f37c9e79313b961377cd7dd10db4581ab0bdad1b64b29aa7a3e1a98ebecc85d7313dbc3ac641a59ee7f33c37182469f5609f36006b1f0c1b2b2cbdc066fdae048c033aa7e8361052c81879761b76f3adb0ded2fe0ca5136eb79f09bb09e683cce512cb7660d4c092fc587ae83d364439f8d88095d2d3910a12a6d3bb338cf822a001324121acdbaea4e3ceee4b57ea162b103609ed03310cee69c0d51e7b564e225805ce04d7688cae0a997a6eb6d4660e9ad7c5fe424bc5a796b3825da6d0a8005fa1dd3f72922fb27ebef63e0b1d9fe1082556f928fed1d971dd492450220fccb13a39ef7ce71f53e68df164160aa765168563c6420ba4959fc7f20830b25a8ad3ae320f6414514f05ceea9b966c47b34e2316126ad866816f391322479370d7ac236c61682c50e84a608224974cf5f030df36584a094b1965745d52800c96651af704b8fc50e7e084f0fac3a442aa16a80089c0fafad440818432678a2bc27a861438460183d3f5a4c240fd3b72c2ee939e3806b8f727096ce948e095cb41db14f840f946062abdf12f81a4c37051f317906fa3f252639e8c4d0c42d9505b4d142bc86f152e9d9d50d7b226c5831881784c564be3bbf71b27961a3179a89a12eacd0dc2b4ac4d6f33d8b3b764e1fac70e4718798a205b32c84b09ae57ba6d584b94dd6fca979d03ba1465abd39148e61f7b157a1030d5d251f90f27e8a1152e851834c5f9479c5c5caf6bdac94a0883730c4ef132e25c05933998b35a0fc2fef47ded5d23429a4fbb65a50aba11c4e7ccedb195a5d28f2c1a338e75079a154da9187efde39c98b92b38c1b226e5cad1fd79bf39a348746cb0e15c6bf896dd83e1056b045694fbe1c9a1b083713413a02ec4032a4cd4637a02a8a23d24d4ef98ffdf6d0ceef9249b015c37fd0968af0c8cedd6e6cc8d03551ed08fd37850d122ad4e665b1b5ad6f90710e797f42e1e7f3adbe968f95dc8fcba09851f7bbca94a79f8eeed3384ae918e43fb6fe21639e2a694b80c924fbd3f672b7fe2b6d7d679d93f51d0fcbaa7825abf9233de0ebbf2a15a3e92d5929a92522c159e10208558986dccf954aebd197776ecf7deecbb2431b5908bb7ebb8076cf15b910482b655fc79c9908c9f3cfb854e02e064227778fc3d2fb82a15b4c0783031a3bb2f63d5cfb353f5f45e7633cd8552043228e7632020669a67a27f4461a17ed663226dba7a068e081ec9c758c56156bc38978db577f8ae37931db898eae4209c1c693b74eb82cd4241cc66401f3b2ed32d082216e9b2c3d16a94f65d21d7c6d59943aaa18e1ae7eaa0b1ce3507729176c48a7b052c6811cc180e8c99d98b5cf4ecaac9436b6a7188f2e06d16a5d0617163be354ae12f522200813fb94da84879bb0f62ded00b9fbaa9e8afd5c98a7d553b3028a286cfc3ba55c499fc4fe4fa10ee6c36da85dacfed8d36775c8e81fb3b6301c0b3a57ef103805e40bd56680ed9ea9b98abb0946e8222eec20bb88238d0da5fc9bce03320f29c2baeb1da1c03a06af60775dfb4a6d419d003dce5b682f8069e10fc70aaae108a58f582aaaa15c130eefe13034b13a10787d5c6509b07f28f8ae16616194f2964d915e657bb9f7e051a6a661a07b3725638b41a0074d8d833cbc91f665b90250767e77b7c7706e5c71d2e0701b76d31448f1ee8053db4de4cc088270cbadcbae25ba96105e3246aff6447b3fd6836b10ae0425c5903d487a2a6a90eb055d93adc9c8b93d0000d3fd11fd1eecff519051424e4904552bd6a3e4542d6cd6377a6749fe9be82263e98d423793d65ede55e9e708db129bcc047d689108a053372a6721c8f29b0d7301ab43eefa81bafae4ac7bc837ceef043159f3978d97a2dacf8e50f45eab0100d0889d6c44c5acbc1be4e44fd86980693d558071a755ad30f69a6eeaea352302f2228ceb104a0843a47dd3e9f5739a6cca7283353d316e4fdcf06adc41caa24d7ae02901179c5ecf12a5cc85eeba6de91bf8a887f4467bfcfca435b01fdab46d302edd342a7cea85853b4b8875834521cc143e2925dfbc864ec1589817676a695c64190947af2f1760723240da27667ea53004ed7e702e25acdf403bf4d7d26b0a754bc05092a1e84bf4af5d08c67c8b2ff11f644beebd99f7586e28fac296dcef9b3b35d750dc169ff4d7419467357ed1475148cad6885b69b55d2441cc76cb040b4b115716dd8030bc90beecbc8b731bded1e0299b05f8708b6f8348d4b3667fe6399af28e46b51f4e66f4f17c9e02aafcd62a69e95c07b6e3d1239833053c3f25f08d2d5a6ae975e8d705ab3c94fd3532d1df174d2a2c1026daa386d1ef79257e9b79fb8c9e65fd6d93c0cc27d78f7bc7cfd681305ac168db3338bac6b79b3e30c5880003239ffded62e2080f9c60b1d77ff1e8fe294f7dcf4242b3ef25bf8fa1cb78b1c1728d97e8d7ba243a87978e670976f68e55087a2821e0a13013686def2967bb82646a01f3e0bae5d4f8b020c8185c4bd16deeffc11dbe4497847fc021ed54afc601c949be7b3020a333980223b24e529e744b69c6ecb179ceabe692f8c3b91fa689bb625f0954b6f2ebd3eb4d52118176f541bc44b34ea4073863c391fd839c659616c5c51252b11f8089a58c747bc5b1494f85807093d4aeb4beae25fb3aef077c4ca9981434ea928be5d623b7fd64dcb1e3bd37463c21fa37287f5c2551b8a5d7300cc8241d4497fa11bf15a689c6e196540181b90081a392fb4c13b13346b068ac051481918e4c92c0841a37309d2b1f83d01787a57bb925556a2d6f9cbefa71e3fdd2fab2195b9fb715b9d9a5c062c8419ae7c70d8a869f0800b089c0109712d3108f7bc40610f02c23c975ad9b6cfea7a2191fbbeb7b5f622c58af72e05e3645db9985e6ce95bb163f2d2d0fbf3bc7980c02f54401898259748acfc50906f63b7c4f81b336fed9594cbdf5d7a38f59306a71e643bbcd38826fca1c7b942b0a0e848486d5f4688d0a92ffa8c3a575aaf86e736b243a53c24a1f647a2c55ef954f96509fc45fb1d0c289ec600e0fb20f676ff38925a65a06f9bd63c2969cd7bc2ba9f4c802b0da37c9497c3acaaad2b40da5677475ea7604da7aa56427ed469374dd864a3054b3ad6978809222d32b06fd98c00e28bc9eceb172d405d8f3f8b3bff4a2cb68a918dadd76b3b2a11615e90edb96690d3bbdb091de610feb10452c2cea2b1a1784f5f96fde78200d95a562c87a24208f7a424731b2a4abfe65a2834c5c6ab7b19248ec3f0f792aa775ff9fa01b181fc10cf3d4b078abdf255bb3a51041094c390fe0dd8bc8c950b6832cf86c0a9dacc25933accaeac4634d397d8295005dcc2cfa901bf5899f930e0502935f3c19728b0975a6e9bb74fb30aeb0c909f7e3ab3dcb32c1ae282061a5137e2799bfa8713e8e89af5072c80ca1a1f2a06ce61c35bf54cf529e2a0340798edbc9360fad0eef26fee9d3a05751c20caf112f7a850550990ba17c18d22968f535548fe451342d7d0f78e93b1c88f3d6d8960741a390f84ceaac892621d10c867ebe13eb66592145f438e249dd9f1962ea8b5b9b59d5e496cecc895847689a1b3eb01dbd0210a28c655560fc08d89778d4338519479528c95125ee8f5ffc6a6dd2ab863dd98e7b990e911366c5a6e0df7db1cc51684f2b0cd6034ef659aa55d49b8c88493e848fb36e053cd7a2c5516fd404b5fa4f177cfac74513b29ff2164fc029b3ede4af1ba3aa0f7f0b1c957e8524890ad5528eda605d055fbd0b3733840b435c67b6807d5927c048de14a0719a95df13e98096b74d5a1c5226671deeafad57ed7c5cbdfe230158181b4659bb5516a0ec918b6ce0b8f49d48bfa812ac9cccf30834de6b783468302047dd7b3ca8a0ed18001f2f076ccb10ad67d2cd70b91228cafae57c9bef90c64a083aaa0322e3be64da4f0f2b1f2ad92b6d73c78b9f57ea3191dc25b913f5abdd0e3efc233c5f15f5eeaf56ec284b782052bb6c44a2c14c03fe2cc9965c032807dbc9d90b805e543581602fb45b500b56e847a916e74f7bc0bec86de6b10121f2e694f48fe6493f4e84ed179b2e0cabff26df0a410b90f1eda72a2fdf761a931fdfa66fe5ee03570c25789a507d2bf1f94d95d537b8114dbea76545a1d5d1de9544b6d50cbe913834789ab86110a7f648783338dd9517851415b4a8449970656d86452fbebedab90f82cafe770d845dfcac5ba7b2ccddc8b2080065864e10df66c7cdd1f030baaca7defff1b6c546f5bae7c070dfaa7ed808ba3622b20af5ea95bea172b36130250c77363bff2b18813f3985f6818501b123f4fd75c47638adada2e70cc995fecaeb8d7c5de2fd2e2b71916067728f7026ccc671537e0fa9b3ae36abc2a69b88456b4002810d78b8498914829131813702a14e1a2c13239c47db0c8c3dfd3c95dd2bfd6bd930de7bf9adb12c0183cfd56732559ac45840f33cd53fc994d0f52ad48e629458aaf0d0e4d27587bc2f4035551a21e62d43e3ad4254f4562bc5a7bc2243586fcb48fe4fbfec72fe1a3a2b0ebf527f80d146476a9cc6f8d035e5a8dd526e340169737cd8fdac7939771a2838ea1abf2a7f40842fbfa04f6bc18f6ba2d07c3a96e97dc30dfe517493d2c40abdde9eedb78373d4e0e5dfa3a7ed23413c43c299e432f2da8c3e17f5a1354e7bb5f3711542637884fccbc36a65789469a18619dd9501e7fca9e2a601c9a8ca896e0837363c32038ccb23c5df497aa0035eb107506c0d5b112b57415406706708f4bf0caff884d2ad0de0b05f9e1552e3657dfd5d94323857c2b401904a31670e69965337e265f199606f2e915d98e2ce03bfd964393520e86ca0aec2c7a82e7682e98acf3cd5cc05df7f8448fcdd49eada75b4fad237af1247307b24828e7044f4582a4ef7836c6f72912166720d25288b9c61921ad608734b97c17549c51a6f8003cd35f6a6c5df04c3641bc94f4ce0de91b99eddc94af569ae5fa16d7d118c1be6fea564ed764493cd84c5374f48a8d0e7226633f114d46eff618ce94d2c401c4bef0d40fe858a4273836b64e170e9341ffa03a0f6f6581f762d74f3d97af41796966feaafa2e3ee0fca08c397fda1a4731b6ef9202178be8c381467c469b371980e8b863c6c6f1430eda959d93a407b638db9ab7ce6d0070bec9b9106e4fe9d1fa40320fe6f892c94822fc7eeb31ece6f39d432a97ee2630268f063f8d916523745c97c4ed1bede0d6952798496e9d16f11dcdfa044ddf4b17f863dc6f78674a9e21de0592302e8aabbfa6183233ef8bd4de104ff8737b195d3c07a2991ce8f87247bfb35956908ac3	\\x7365616c00000001eb35778eb5c1354b5fad590a360a612cb9f9c12297049b9cf5aa345cdecb24146fcc85593af10316649a9027d9e9042f1b1cd32b090fa8bd9b5c907d019d78a2511ef776cf75c3c66436eaad710c17284628a70ef6feb23326a94ee18caf2f30555243e8b9f5c8137c97bff590d69532b909d0eaf9ee274e9a16bca596f95d78f8e64f6778170b5d5a4f0dc8ad3e7202e584d920088a8b7caa8cdc249cdb70ab5775b201185cb6bfcf738de2de3bc78fcb622b7bfed2beb464e0db4d3a44b1c8009c66382edb73cdd6a8201d5347afe554ca5cb34807bf46b103e8a0a4b100f2a5e99223f78590c390ba1e42ddc60259d7926ae6a0c377eb90204a7ddb6de44b202c2d1d8572d54c76d3324972d52599f25c187055c7c42da8a266c736a0a9707d6f474ae22b1ad9c669000a0abc91d50f1e629d08a83b5540728b850fd6b70cbce5cc4c45082760355a903779833dcd31
6	1	1		rule		large	create	applied	\\x7365616c000000019a0047230188673c14a007e6ae80300b04d2b3ab828853d88f84eff55d15735a611198c34829bdb5a8b305d5b808b0a8b243fa78c6c6d1f19d5c80cca60c0b3b39ed5a302351e32d6e8cb7658697b204a0dbd97006d9cf885428f0c073bd7fae41d6e959fd13ca047f550806f798a834e2a38d2e0279d1d517b741da2093f0722bcb2f247168	\\x7365616c000000016f5506729573dd66945f5e683679d012533f3abe94653561d15c9eeedfd1b3eb0f2ce3c8a43cb0f5a7781f75b981b43961a9a82897f5ee8e8f6b3684654b399fed5e489658809ad24b630aa02737b7117aebc841e03a327835d3bd91bcd2a37f08e6def02538686403d505cbe5e1a1c3c509d173312a1722fa84ac413f76d247966d2f796adfcc6c68c0967c856a62158e03cb7f3db391546d7dbb2a54494501a06f52937530a6dd2e5f7af7e20e8d1ddd657361621016bd5bdf7724e1a17a96ffc1709aa9f40e8f7b49e9543752896a7f942369c0ecfaa8848d6b760bc638bd853ba77962ccf9f67957f301a0cbc6486dbddfb1458df4	\\x7365616c00000001226f96662df0a0cfbc728cdda99ec452b493fefc59b82f31b6bf6cccc2d8c1fbb05319c5e7ceb3f60f587c2e6d14e174fe0d414bf9ce45d49ec3152263c6e42a44d60632de39cd60ab9078283aeb82e50aa434cb74fbfa0bc5ba90bd52c19cca439efd8215d333e9382acef2e59e9a34ddaa2cbbbe5716e5ccc44273a50f2d088e577a6af934f8538cfb0b6ab57c9689f37835fb398c001845a9dc41d04ebac1d23f62af7196dcf63b4b45623a33b52ebbfaf94bf630ca9c26b53313be6db2e0ab7467ce8849e719c4c7ce271e6478b460ab2b86a83a3969282e59dee55ded035738c2aea03467091a608b977a2d53eeee470461b7d887697325b209818565c67c9c380cf9ec95c1463cf407f396c3c580eaf82096e33e4eb6f72854b0111f9dec56036fbb19d3199909d9ad884dd1b22b231a73f255684adb130c5381053d942bc0ae249010d9c1a9f2321fc23b2fb73db4ca3f0ca08897e81bd1f42aea661851955d2e087ca843e262c254d972a324ad3b8a1c5a896cd5ac09c516b7029930021a15fbc37f679259cdb3746f7414041a58ac51d5efb76425a3ed9cbe325fe3d983b62d9c28ec15efed1c994f17dff71452daef38272daae2b7ec80bb074d468901baa577f736df6b18a6d34f34afbaec8f97616fa8181d798b6e18e04b08ba2dd1e780a60920f739b6b103d3abc18d1c5f70561874d56d60143560a2e4b491ffeda6ee3b2f	\\x7365616c000000016c409176722e80711c5450131a474b062a4b9d7c554458be8bc82c5565cd6d09d4c1d81f6fe559e7ab3eeb06aeda1ad6ce2e51d5a7fb39dd460d6ff6f9caff7b337cc0c9782a3356c72a82b67b3b2bbab45edeaa1bd4ccb3badde25b11a47c41643ab48b6b077dfd94585982f994cf3057d4b06ed7
5	1	1	dev	job	sandbox-3xnnme	chatty	delete	applied	\\x7365616c000000010e2da9f5fe49779932342946c65db8e2db8a6b45ce0cec1d16c460376b200ee40a8112eba23a84afdd3f45cdd3e3070c7fc92b1fadf9a9017fe1c934f2424a1b68fbb58e44cb35a073c31cda954456daeb63ab3c8cbe51eb19a418005da294b69aeef3dcb959e637ef89b2b98c0907a8d7cded8ac7bcd14929cba359b88205f3a10f5e8722020b74b8256fccd791217779ff52b99ff700a3d19bbf2b8cdb5b509c602e0732639c383422415a3a6c82c036f2913cb8a8a20360f2f5	\\x7365616c000000019544e2b7e6467e22bc015e739642c779d0325bafec40ea7cc45af373339968e954ea0e2c706254a9b7c870a3b92b6c3a7877ca515915d677a689e1ff8b5ad595a5ada9eb8f380a5184ca6a148203a5c08f87e11e7dcb829c9798b25cff3f4786c843ff87b5420919ab2dff714c0a22f355ec98108123bef78a552b0f31170c80f0f92b504ea925521232303359a3e0325370f0fa7f701c4b011b459ad1a555c1864f1ace063ec37d44a4b4bb9a60f87493f7301aa0b24bd7788cf2f4d8ededf7a2f65615ce61f49504edd2f1fbeefce7d90da8b868bb109854ce2021d28a97b4efefc43c66f0ea28f303c7a0ded1d18d5e14ff185d638f4dcf25eeb30f3150577ba3f79afeebce17391aeb6bf25107eda40b4c3c8da48c2499343b04504508b3084aacf1cfcb791a59b93d8160bfb554cffc33481bd23b98c396e0ba07e298f88452888a1bec40d410095b7553cdf90c430feb24fcb3e5cd4c1feecee5932971f194dcd48cf0fff94936cfc2fbe2623fd941bb4fa5b0e9549bafeaabe79292c43d7922bb095bf2f20525879b6dd144bef7bcae73e0900b072058304ea30316338cb5353d698447e6fb3eaac9c552e2c3eaea03619e058f173563bab27e0d0d4538ad766f1581f74d9e48655fb778b4a2478ee92e04e5e6a81ae6da9b036b33e463444d1ccc468be45f5d6653b72f7d9e5ca0321bbd3f0cf3052e2b66270350f4946eeb3cc8ce537e3f149d6cf14b8b214b87516634ca69cdb2256c90c34fc85aaa3e1c8461f377003e6718ef0cb57143e84b5fde0e94d45925eb5d911e04122a30d66686c6e7b40205f68e58119d3f70d94d95f7c8eb5d3c3b20b000ebe30cfec5459e6ef2a8ec3641ff3bb7310bff7a149bcdf8df336b8660016478dcbcb3fa9c98ce3a50717a95d9df885da2e840c4580ef24be355f3a06482fd90da6f876733b48929462b96ce259ff918d6cf4a98415c94d975b7623308706ac388e368807a9ca3a6b62421bf70b9e16e19ad5611fae9c092dd89d755cef24322e8c69713a787435f17af8d8e586170869ad58215f5842d049612886be2c3d6e1233c9bbda00d0542e17589423354484ed2b6c7f865e976362f7695cab74ed556a7f92a4bbf71d323786c7a7b538c3221ab05b2bd7d6eaff692a0e3e694791a0be1dda49ec05c7f59fa053d1e2245befeae9e2c20b9b55105dc6444f679b9ef51c17f71c59195aee5acb7a7b3b38c9d3964eb9864b90ade80fade5dffc8b13d0474733673594877dedbcc91524e293f292517d586a36060f1cecb9eb85856a32bbe6e978d8b9324f115e47adab4d1493ed84c7ddb745146589849e1554094ca365273f4d472b93259d8c8240f4b98acbe9eb9df3eb4137fb48a176ab0d7020d532bd407bba985c61b450f1c29f1f56d2ee632e89ebcb1e8d0cf320f11abb8c9fb8de16c33a78885c6c58dd7d893308ce90d422a5b83f33ef18f35df48f549ee81b6b8a2efe3b21c49ef01b256daf692d02e787760e44ac15e06b312207ae1b5f5c6a4636c284e3928811fd13a50b56719372d03ad5a2d4d6ea3ac316b7d33e6a503317aeed36c2e38255a8bb3c950a329db1f5ce6390ef2fb82329603528c04b977a16f581da278e1d11c7be8295454e880a2414ff136ffe619854d485cb12995151fb715bb94657ab4dadee4a810ba5f436c7381ceb11294c85a119db929e8115c873998da3e7534202dfee4fac813080b3a42b97aa16b0fa931b178eca012050523fd77bdbf0bb25ab76e73e927cc165f5ced085c33931ab4a0a9f0d3cdb4345bed87ecc6e6c04ae55ec61c8a300da67b3d21c957c25db85e5e5c5732ad06683df7d244ee9ed9d3a2b3dd6d91abf6a58c9efcd07c5f06cc7b312dd4fcfcfdc3d85b6344bf253a525b7366138ab695756c5f80f13be267dda33207618640153b1eb773bd54fb8645c481d3394384d1bb6c23790b947c685fa81d51c1c4988e099a5525df577ff6f85bafe0a75b14a7f634bc027016d9074348f2a1092f87365733ab64d6cfdaee2f61c6a2fe8ef4abb10ba59290d884909e351ccf6b5d74ab7eb363b902686804101d96933e3cbd85b773c63c7440a23fdc147f2aaf454068c549bf34c93ad745defcb1f0778bc97bf7410da701c3ef85b9fe4a24ba3a6f6eff1c7b1b250f77c13a2e1efa3bf58965d0dfa37e0524e719526e041605e7dc05c866f88591cca0dd9d6b133f42f8eea0719322a811e82168d81bdb08dbb8e7495effbce3b8b5fbbb43725070f63e5ea0c4cf1e9189108e5066515b3d93d26b944ca46d73ba6d6d30dbc5fc556a8b1ca2aa7c1322b7a2e1ef59c48bbf997fa8055e0827a90be7aa7b652ada89ce52e01234c9a29a2b281bca51aa1fc38ced522f15c7ae359a6ebd6eac9dac07e1e8e943362d34c18504a7aa8a5d022c3b21ddf0b8b0d39b497e488027bda165cfb54488d89aee41a3b91e907b8e633b454909f7d982b31c192054f2bd9f0448547526b2ad8a04ff7fa7a9738c8a3c6729503ce034f66211b168e5740485d8b81f5a2184501bde323f52d34dae73f68d8b2f54e437359068ebff99e6adf968a22ae610322fb66862b701a87977fb77baca79c824ce851205775315ea7c13a02f26ed980a56a3ca7a71b796e6b90779bd45c935ac97d0f51dd4841c7f8d99ec44d6191cc2dad8cae4b93d70d47c961068c0bb72a2fa1ebd819423314b42f26e282b39c16a783d5700c3d43b8337d5e236cf3209abd50cfa6c7c72d360cf00742e7612f394ca8253237b3d9ea89cea90bb761dabe58a8886ecbeaa69dfcc994f27e252f63d7c982558f98ca2f5648e4fa9f7f1fabf5c76f97f8619b025ea300b1767d727224e2c6c2d5fcb2272ef96d9ce2b3c68a75594085a139a7505ce07f7c247ddc83b54676fb37b9c9bbf5ccf7d9d3ddd82842979de8c887acf1097bf9f279e73e3b949e2584b084767e9d11a126d2e97e020188bab864c7dd9e399adea477b87b8195f9cf18d3b84b71c62d2af339fcd42f9c524c979a99918db6b110d03331bcc560c4fc312a31b62d65fdac01c52dba675f5cea047f93001514eb18ecf8fcde9d7b0c627c39a10b9ec75664deaa949b55aa62e0bcb4f28188337990c929b4c4918ed6f8050fab6f640ff5a7b3b20bc3d1c27630d938c377f86b4c8cf7b57d793caae2b63e9ecbbd4e97b71b25b81cd9a681b7e52b66bfd7a8df3b08508dc6230bb9b3bf973cd3b96153c6b1519f8ce8de0ee216038fe50ef535ab02a89147dc346ffe10c9780fd1a4630518c5baf3272a0397b335f730bebf83877f7adcc5bd7a9f72b9fb4211a9ee0ac2fbfbadd365693258382af760b11ada2a04588ee788b537b1644df854561a66f5e3848d4cf0c66c64df2999ef6c6789948dd8cd3732dcd123b9b1aae719f8aa8ca4c0262f616ad305f1c6b1d70239630dfb5910bf8df173647d49dc78653b2a1bda9f399ec4b9d2ae3aca96a759f440a0ac89efe9517b79d231119dc42e5a93a54950f87245ba658cc78a3e70e6eb8ec1a55f86625c0f0da2018cff379b579612aa597cd4e893f2f413fe52f03902c7e7b97d79c23524e67d49abb0ba0b75fdb79f19fd96c5212dea1f26406d488fabf9628f429f03dda3a6629561887a950eb9d2fd852ebea4b3f037a60e42fa38a98627b232f15bfeef91ebe2cd076399f022bed8c0a25a4da8ff22e09a5cea2560353435e4fffb6b2de4601843e34f669ef03fc18a75083cd8a8a268e2d88f5cfd1a3ae7b915f051e02f9202208ee34182c834aa9002422b1bfeeb4d621aa7378a5d1f44fbb8715d5dcaa344f13c0a0e7177067a590258212a963b110640ac6fc818a0a401caf65fa08e3de1a024d108cd5e55eccbc13da36be6e1984f8f41b21d2fc00010402fd2838f025a1af398587e0b1e29bd8325fa7cba4834c768356504e06d3334ad25b9b7382aab2bd1e46217acda20942ca29047e683d2f083933f7a09c54ecf0fbff6f1cf3b53cd225556b2a42cdb08d96471a47b4171cd478b5b1a967eb7980b87115238289debb8d3335ebb235628b284ceaa26a9a7699bb08e6b35e9e5c4cde2d2ceb975fa6aa4b985ba94b5dd1a7cf63539bd51089373007cce023e242925fe7067b938760a84ddac4ec7dcdba2960b19b9bc5280c632e2fcebbe9e7100b2f02e52fc6beb1816daf06df96d0274c51e991b2bb759309ddbaeee8eba7f867ec06c5d608f535313586a17ef4d2b8df39e1a5590a67c1012e976d2a8279e387b96ec26ab9bc7db88a497043a614d63d485a246623de2d73e36820cee5cd5548df114f1577cac76353b7f16ef3d9dc39d8e16caea18fdbaaafc6b84bba233b142e8eb8144f93b29c8395332981695ec6f5de55a3857da718449f708d3012a1c4275df466e3738c4968162328092eee4a9a1152d4ace65180b57aa4195c50f08a26df16516eafd7d7639b38550b260258f44405f47e7a88a06e220490ef794cf949fcbc127580a93d2484f2e7117e456db2604432fd4843e1568371efff4aafe3a24a9485b324c918d1062121f902f968e500dd5676a677d4d87220276032ceb963683c8165f585d53aa94d7fdad0ae7478f3c93223b23a77c42548d88980d6dcda5756c5add4e4daeca28779c209539983bfbf6b2ef5ce0d94fe2121625febd952e585ef1ada6e05b12f31decb353cf72422607dd63d3b5a4a9757c452603ce973cb63ec46d96a0372517f1217c19dac02a7db9a423f90f8ed30bb24c6fb8c67b0bdf15446d7b5b8dd92a99ae81fc6df23834b28c02794e8df9db7bf5c1f888f91567092a65f7270d311d501f471485cc1e050f5f933acbd1912cb7cc2a95a8a565b456202f2719ee94a3906231c911ceb64dd8710fa3f77712fbe64ff10e4c7dbb540250183e11e9c7fb4993b18a9d3c7f7713361ae4d4a50206af3fbd1555c1996f4dfc967e3faf0fe3199ab5c7a648239efa3dd8252322879e55e70a35790953ee3e889b636920f36aa310573efce3e3481b629bffed0d09398a80b3758e39a9a0571fdff71eb3551bc2ee5942d5d85409f52ae539561d81773f5997107ccd73d52e21836e9d6114e3453c53c186fd7091e9daa1f9c8e10f2a483d3c7f24047d0c0631a24ee660f031cb60adc3d638cb4a5998750b998258609d653205dd75a6ef0c6c2a34fa9577ad6fbcadfa447322335837da417726e854e1405620e3f869cdbd5bbbf9bb5488a3a38bf51e48fa680645acfbeed2ddfa78e62a6f443ab5827e624e5a2c194baed8d306beb065efbc961789508eeba9be578b6b25d4cda615ddbe440c4e7d3f74dc4abbea04d45ea5cc55e652f4e0980b54140f114cc04251a13879ae0466ad84c4ec7abae696260dd2755114f01aa81f21265b693d4cd82e4c3bd7a2467c133782f8e1dcc3d5c6402600d6a367788d0fc446400b7081c2645c5b5f9b45a2bcbed073f8f7f5034ef8dfa46a05000119341e0b00cf4efc61d103bd6989af3327cb7dec86afc6c127704365013a1f885ed55df4e7cd27f467332694e32a0350568cb827e1f54154d18ebf83e2500efb018ae65758661aa105f12c27f2eaf9d02a5996a13a613bebdda3eaf2f16a218966cc242ae6963728d63e27f7e2bc30bf76daf8179e7ee0f6aa9687cb255021497f15dd3e5bf6207775e08910ecb1450cd1918f9674feda7a5e46ee71585793a35f7be31c46d645465702bde54942ca70cbaa43ba56045025533cda5f9c338eed9d3c47ce5aa4e4aac3b609108214be9727b7f3a4559f2ffaf8f027a466ff46c3dbe8343dc940e6ea9edc6f1de5a3c53564121a5ae0e58843e0893f65fea5f14208725ca1ee05597d9f15a03bdfe96ee2342c963d684cff352ee3e7ad910afd13c500a710982965281de0a4ade4541e6620217964be47d75a6ca692f874fe0c0a9a47c568c88238960c931120e523d5f8dc8e09dd83fa79d50bf7ca1d7b0874308f8d2d7736efc6ad39edc9fe668ad8afc2fc682b8de49468173f87e0574730e152502f4c11fdfe1536437c6a631fa71ee87558efc2e901fbe9728530d716ff5a396be5cd955b472d989f29d868ae859f679567fe14452668650b1ab58b8e8d1799abed50b361a4eb3eafb1a2c8e00e2177d7eed2c9f77173e7543857c8c706a4f976b3e91354541854e71bff213fd9db47a3fd6e3002061fb547257e9f772c7b8181c0c990abed22fecf5234e2bad4a4557c5cfb006f459261375626c0e63574ca35b49563bc40f2075aca42c8a0d3b85feb0a0bdff41d58e7f56825f09f8947300202e981d78c23a00c293e5e982c3f768b3b8456ea8deecf56752f920b9b3d1e5cc0dc6f202165cdff4a7aa5831ec2fcc9523b733d0c275471be191134f33dc0bb1ff06a248b6c6032acc8375697f742baabbb878a05180972b5cda4c744bc0213b9ebd69b6747a15d6e6b0923ef9b8845345746eef51c054be289a5137402f10c00aaa56bb2b1b243b4457cf8fd405e284e69110a6b413cc36b55a1166f36cbbe58dcf3e4610d21bd9676aaae5a8b41004daab61b139b50c1509fd5005fcda5d919287f05bca59a7eed980d38dffd7a4393425551224655c743b0d7d2231bd012c2fe4f3dd78c2e7ff14909ea7ca18076aac6c17aafc275b236f6fed59f7da223363a9f14a3378461c129d767f4d912d395b237f9f8568af45e744c79473951c79468e739d6956cfabdf43361fc3354eb52d9c7d851c8041da355bc28cf7018cd726860577a9a8b22fe705da778380386d8f2734a9761e9b2e8b5885912965ee6b6763b8feb8bf17e2f642915da2ef434f52ee23aaaca93aebda14f1edb29355574704cb11582c76846fa3491892d2344a21fa7af472605fbf4d1b18df597d7c1e791eac4d079bf5d8e66e91fdeedb3c146c786a73f4753656b764b2c2a0c2c37a46d1661aeb21a40df21895153830b7ba280f6caf0adaa3208072f1442e73d63c8d56184e392bc08e3343d36c29dd2a8ebae424326fad46f19097f89aab332de0e51139d63b6f7adb15a9670102f450f27e9c0b487015689d07d5d0488f18e7b8c990843405b25477840536c26d254ba029b439ef9dbc4114b6a2c4e09c0bd8670918337dbe8be8b3cb8f30f5d67a018217c205024ef9e1cef077f21f1b245b342f41681275f0408d1a03f26fa6d969c805561cb2556e7586a36032e8f7f45bcfc809e4070df88feba2aae962e5d580f460bd706400dbd66d31e351f7a45ba7a4a95184e43438d46161aaecf3b766e91d4b50cdd265307d1dcc81b51475dc226c47bd14d87b0bc17ab8a85d1acb6abe26826613db439b4f62bb02ea35b60c6f1718fef1e7e200c5dc11583993ea0b50cfd2d0f22aebc65f81962bf6c6e8ac53b2dbd5950b4c14f0c491c51e36817d8e2b6043ce0e663257a2de0cf62a4fd5c976ac2804b7687a511a872559094b72e5b2e9f39b10aa3ab30af4ca35278a6fa765f41f28a7d81add917aa834462b0c4e0250c28dddaed2caa02a968698ff308c8487008a5ee771a1bc143dbfc51f52ff3a056cf7c507e90e2c428861245ef1ee4497c5566704c8efd749b9e9110dff908bc774675fdb0eba717d6071d6a2a2533f624c7814ed8947a828030329a7453d97017fed1aa156542fbc04cca38a76a90e9e629f63048b6eb18928712ceb1e688528ad2fd6dea544b1fa58533c4e462232df69d9cb9b24c10e587f9fe54a933c7db06907883d09ce2b4cd3793d45e11ace33106d2df148fa578921e353f24a3ee222d24125be2e74da0dc4c6fca87da60b48943e5b121841ae27fc0c0bbb392e682a1fd57d802fdfdc0c5a6e4182c1cea85ae5fc7f32a199264492926f1181619383421861f4a84b345f2e2ce90105ab7256a436039d8e77a9a92c98a8618b8fe19f53f33f08749b0eaf46e2a78a3d7ffb3aebb70cc41063729437085a63417538e804565eb795cffff8cfc59653fb9bac3247ed60c036376a3821f1dcc7c4cfcbb6f954ef2d1ffcb567e5d07f00c223f2090ba96c336c8589a57d24bd18c4cf8eb7ceb1aca7967cf6db6da6a4a46f0b2d24d275478b96794e56c4329f0a7fd9326c798857702c96373014ce0bd67ed69fa05a5dd77c1ce5774e18c84184ee414f562063686a2088a854f0e14a8994062fe044731c6c7922006b499c53ae17a4f0bf9bc49d0fa5ed8f22082a8595fb598474439cc0479db00c5b8cc921cf21ebc148e5c3e30f960fb5893c1d8dcfc953a3c8cec0c564943711577cd1f3045ac4bba2bc627efaf476d3613576e34b67e813cc134ad2d54c0dadde28c8960384f2fe41af69827e035dddb8c3235c7825b6dafa4807b665efd417cbdf6353ba13fec0917f6dd5b9dd60b7018ccd059c2f1e5d2ddc1472a75369dab644f9d0ede7a4e390d77f0a217426c669c96d0441cf1fc5013b2475cd5658b948c3702f8b228027f8ba8cf6ad2cdc9de04470542826eaa9668f856cee997a02804f0c02cd13d4c2888ca34beb983f065ccdadfe50892cc6c0102dea95e66d9cc7a574692f15a919e77ee0dea21a7814b0dbd58e565cb60f2bd0ae8c1328f8cd09ba247f062bb0879a3954f5f226a1f1517eadebe177e4ca619ff4bfe211de9d942fc41404ea2b71a5c4ae7cdd3f3bd7c223de2857a060c35f46273062cc23b347503bb63cb0b9d0d89c3289f1fb356052c176114f5684a5fc9ddeda18e7d4c1d00f3f97f3d381b4f80681070f1d2e1ccb561da7db51c4022f45d7a98e4935d0e5182b93fd8b8e3077aea78453d9a4095e83afd2811f2f1a15ab6e829c73dea4c265f0ab4bb0bf05e13057e747089ae20c1be207bd10630d5ee40c9ee84ae381654babffb900350459b086ef488951784319ae6209f5313acff8b2346f4785f77b1c2ab80ad791baf4b8dac86c3c9b3281de1f9ede4779b7df8de3de747bb1384c57e12e78e67e4b1fb80dfab96675fe5d929df042bd502cff1ec9374b244b0b36930fd6c08f66a71b5853f701004dab9c55d3b4199c9be4a91babbf264430ca64d616ff4a8bdd5ba2e70662f4bd49edb0792964ab71afe1e9ca5ef18e95fb83f783645066c72f6e81c0f6c3bd06ebbefdd74c8e8db4f69f96f448954627fa229553994b33354a200aac42c279fb8e677c7a86176ed105f1e6a7ea1006f39b3ad5e57946ff5e74578c2baea30eddbca017f999e307ea24bb4dfd56d21748d9a71af82a2858bd13585844c8e301d671e2eb9623189503e4a9c090fd0f18608830b14f969daf96013478fa3d8499ce94e0c7b428aef4c38ac5b891b775ad26226548b55c07a5bdf4d720061a3a4369b9301d30d7fd00dc31c6b1c853f2d567a2ac3b08edb51fdaa00a4d649c71ab53253e0827b9f515538617bbc437255ea5b7be452194ca1742b1c2bac0e97926145a72526e66872f4d03c763b0cb4f19147c6eb747917ad1e62daea8d95f5d4a3c6ea86ec65646389e594c4f8498b374f8cdd357b9743507fdaae8b09deac6d8e97911ce561813bd25afd48406879e57179cea102d69d1066995b03ff5ea1def1d696d3137a9f9b6e09ea69367c948ac989f6a82330280397549cf38fb916f313a940362a8989b46e969650bf89c3e6a32574eff4a3087d14c80dc9e1873eed889caa4b3fb1a7c3f07fe04d7e70951b449aca21643028f0ecc5cfa7fd529583f35f6b65f008ac222032596ad7da23f1bef7a0482976f0c5e2a93f34dc023101e6aebf4b0b05a41b10d6b5080f78f135a40eca86ad0d77876ce083b15048700c07da47b67b068343e002721674e52b7331b634f6ba5c1399d7307d07d4b53df81c63d2ea1861072e66fcc36ee661044a04f0d2ea6e9230bfa024163e604014221f0ed9163d06be692786ff353c27c90a6c178dc15c6b161193a74f27a65cd4091c0d14a76846d43ee2c45c4382f8e8677b60bf0f1667549b443bc79cdb821ce98b7019797496e81a19787747bbedd75fd40e1304405d1c34c893f5258859466cc66256c41a7aa948d0ff2c345c6f17ca46939c8457fbf7e23ee345e363998ced13ce5e5950bdc2a6af6e9e89e24eff877ef92da44a6e1ab19e7649a9b2118d900392d1d39bd2dc88058fe51db5d0df65aa9e8db994e478d1bb3d20b8a89dd3c6d528d406167f09b7ea82f0dcadd5a80c5654e164c3e929e75f7b0c4c4135d7b237e469b08b2069d260dfe65bdf769045e9aadb9b14e60f5f1bbde188d65266f096ecb3a39a900076dfa0c6ad6ae992d2ebb1b1d7971e04de517a39111c91d58c75c3931d71e1da34c067b0d32b61dfbb2abc91f42247fd08a5711b502f059b1905077bf4653c00ea651e4dead102fc6e04cef451f2f513a5fd21d9a6d7fd84209060be9bd055a87be5ca24b2b6cf060b367c77b03194cdf5325ec7e32201acd175c0676b729bd31ea516b3993dffe82f29e1d505ebc71f1a6fd917ffc5a6b0d37b49bef64c8f95fdd14c2741fd0a324c8392ce92c7a9d1482dc875afc6a7b61d96750bfa51fab086ebf28b8ef7b57d7d3e57738f2adf01071053690aabaf63a405817754fad31b3a9f4f99ce19180bfd20023a94d9eab455c00f8bb808061e03e312098b128444df9fa82828bff5f1a7956a803f0f06fcdcfd434d19ce44b312017d82cf405bbcb756d43e817341bce6f4a2644ad9f24f05be35d4d7318ea6bf8c6c2d5c7acef60f6383591bc36522a22d7364f313b95ef3bb1a2a0cdd1e2d11555591bea864dfb429c466691c8aa09431e21823044f392614c7bc248ed9e8ee9d07cfde3f6ce83ce45b977bd426f8d827bcdb97222c9f64b09e5debd307ee283f92045ddc8baafc0bd73607ce6e012b1298ae62164c5342e0802791223c37e688ab7df4807653e4f5d4f1a6f27b40736d5374048be2ac565ee9c2eaf307c014173eab11af7871308161bfb9bf398500da26e62d8ab3f0360e15f0bd01c55b86accf1d95f1a462f42c968867c6cb9ac20c00a4e6976ba64ef824cb317c7a9551700aaab2f4694d33623156d0b684ace8b7994e4feb4469c4b4fef0d61ba77404e6c817846dbdd018147213088b98da8716079fc2df8e7522abd3bd0640efecfb106f7df2dabeed0592d62740598954a926059f396305f56467166e060864933bcf830e2930f2ce03922cbe0f9c9393bd84a177c766cd416b3c6c3fad55c4733e9ed9e65e32f95b13ea4080f1e9ab3efc788ca3837e152306b5b713bd06dfce47f6742b6733affb55bef1bf2f4d132cddf86a154f04ab61f1c85df64113f11bd889f7c0e34171316a0f26ce368b8484d7f1ed017ef22c2f6e2009b8be29409e4d3b1f46101971b6c64dca19f88a5da05c637027cf99cb0cc703cd84711337c8de4d3c8044555c2bd151d65650f3137540fe1d7e7641982a1ddba14a514d2603bfc3dbb4289cdf60ea9f90ec86ca5f4710da56a19698027106e63c7cc57f511c22b3ea3bac0e286ee7efd9806bbf22a5e9c1923d34936c752139ebc7dbb56ac5c0a05ab69561417be1076f89df72fd64d5fed6d575742d860d544d79420829602a621d344c0b1acbcb823e20baa304923e929067921c1d6e80884dc0ea55833db18fe2dd7cabaa0233e5771f4280c77e8e24f2a6d77dec744308b5986f17b6581b1029a4a83bafc3f49084999c1c9360d9918d6ec9a98d1861e3076fad122fc10ffbcd0e82797e6117cbc7bac822463883a41ed7fed1fb9856e6aae1a6133bbca00bb80dcc9441a8f68a01590eac798c6017b913a20a557a68cfc3c43d538dc2fbd8e1ba1f332105861482a3f1d4a38584f8bc33e5610bc4c6500cecaa09c9a255d625576d0401cf8cde6a3df711c62cec743c25a9600813c4647204c0a46e1651e28771a84f2de11e6c4c9899b54731059cc627aab464387b1f969b1c61bf58c87ec0c4191e33582b238dfcb659bd767daf61bf7dc20e7ba829f1eaa5dd2ffcb28249e67ef2a364bfd141ac7d65aef45c623ff6d663111d4a7307737061bb75809c09254ab56ffda237f1c4477304068e2baf2c3c646f68aa29e7a1b2ab83199b417d784f58a60a3d56e49b7f33ac93e89aa60f24ad5c11124e93c300d2ba903ed385eae5c051c710fd498b5d1f6cf6751fa06a53d8fe2e045a94f765b50f7311ea57ed85a8ca4efe6f8b289fd0c4e344ffb23441e264a18fd76c2c89a6962d05d32baf8e2564737fd37b9c22d8e8f96efa23232a6e3a5501a8c20721f4f072c11a75682c36e250533e4ab2214013d6989d87c2fe6c72e40a39380607d74769f07f791f3b7df5a8b528e29808cea434a3becbc6e63b52e82fce3a1c2474740a4a7641cb071487e8b019fb3c11a4c83277e43130edbcd983d1c683b048020fd573601d27572bfeaa8dc5c5b03eb6dddd91d5af3161d1a91d2f0d3aa4b29cb49d63e129f34db96a274b3c92b0a549033f3b8372eaf37c3e088c98aa05a151b6ebfdb16d3a16792efc305a28fc299545d6dd01f3139464f6d9f47fcb611877b036eed5b314cbf1179dc043b6ef3f86e32c0b9d161087770cfbd660892872b571c6979e1eafdf98d9e6d502063a4f0ead10b5a7d746ef05755fb9574ba9fdfda56112362d197b57be0cc15532f62b3fa2fbb367b280ebd00097a6b4367dd3b4dd27382dd40ba4ab7f7873a40831293037f373796ebab0a0bb62faf8a82f2b10c47bc40a0467f13e7c709cb027e04d6ce09d2e2f4409d881364e19aebbeaad2a053977803e68afe6bdc0fac50335b23c48144cd50f5a25d1aa3a45e586845d12d32bca163da7e50308dfcf29f1ab8406a0c96802f04e72ee48f96ccbdf4591eecc08924c4dcc28cdc9a72f003340383476987f212d84f205226acfeb90ca89b714a49c8457ad1146db4ab5b717ccf670acd03e2f67c4abd11a38f5a184834727f15d4f82b5477c178d5fa647f4185f1f4a464d57ad22b3b3537a3d915c2d0f9c4d911bbdb41e0ab3290fe30d701cd8f1dc10372f705b35379b32e4a0a875973f551256a420201eede7aaf831915d1e53b78aa0dbfd80106f2b43985a234a8d9becb0a0d259f2f9f5fac259b6fcaabf3fadb73cf6f335bb825fa23a64950f05c07403053e99d3b0aa532d17d598444c50064d3342d05e8ccb70bb8c818ac2a89ada813f952ff0f2c97f6cf8ba1951327bd8f1156fdbcc6fbe27340ff1ab700ad87d0500a57b3bafafec2d52ea20fa3cd1475955dd058f1d45d1f97d2138c198704827402bf3ea1433400bce306a95b4e0fc226d3c8cedd3a0706536f00c7fbcdc5b6b044d5dbc76f97d1997f970e243ff85cd3ddcea872e3a70e762ba10ea64b3a91301028f8344f710d23a25827fa5bf97c735d51cb7b8144f26f0a7779b18a94128ca3a178f3702c13050a706e41468e5a29491d0ec49db16e798fd2fb2a0a9f9c737a49a496a3c6169991e4268b3357381ed25467f4b74d95c03a27f76e40bb32f3d99053f5c3758a13761d73a5a86240abaea822ba78ed55ae013ee891b53ed7bd077f09300b2dc988f2a96cd8b67bc394b91b32322bb773715d898e5a4f626ec6edabb446a0f27b9a1c1263e6c516e9194450d51354d35202e6133fe652c26c39e17c7f0c59111b2d373cd03f3c5f3c9a498e76e0bd211f40b23204dca03c258769bd35090fd7b85e05d428a7c9a278aa75f26b87e83a47fe0ea2efcae915a65295084aec97bb3cf6c9e0cb2432778da8b065c05e0c7ab0a57008a715f0cb0839fd45b5f69954713c7e188555dec586f4b02f4a2e9caa03c69fd496cce2f9ee8a347b28356941ccf9317c0dd24404517258c5d10a530c96cc9a3eb1d4cc87d66a592623ce9dcf45691213b647e394a479ed55da20b549baa904a5614a05833cff1cbb8b2b26f3d73585983446d2aa2fd71d80b5cedb5cf532dd8d7acf7bd508ead44c3111c6142222be9d5eda63a9b5078589065e1ceb2efa2cab3fe5ccfac0ca5c1d3d13ca76983ad432d168a93262dec77fcc8f8a50eb2a6acd9656f535b1e7c0a063d2c188cac171bf4f7b53b08d3dbfc152fde17f2c9500bf187878e5160da353f49a7bf527a560508350e90c3e1985265c641a831cfdf82b81be9932f8e3e1cabaa6cde62b4d7f403cd96a66517b1983e77498ba9598d5d1d28fa42957d45c954d838ff8c9ef018e14a35c3c1d329bccb29d2c600b2d2434ed38413fb8913d10e77d491ec6bee2f4dde5c4029cbbda1e5a08f77b35809c3091bd4f435826f1890c049aa0fa73ac033a333073ffca461853b0d2551e7cba77cdadf9b5d15f3d6d9a7f2720e7e7a86d2558ef8e0d4597a7d93110803fdc5d04965c0e1578b6a416db1546c3936beb9abdf9e882bad27b4c20ceb9d1b2f564a58b85b91565ca5b973cd4cc624dfcdfdb6d190039ec753507703ac4179c643cf5fe5920113908d7ce5f991bfdcca99aa373f022b3636c11e8f185e6f7fa4db979cfd88daf80a51a3bfe319aa1476c25e8fd58426171d03dc4939a54d128da26898f9c7dd56f25eb1990644ef26ea778422fcabebe57e9faca5a45043571b98f85ec6d135230b306d5be29ea05ee0858fadc3afc604d33d86f9ea5ae0b87c6fe9d7901538ceb7f23dcef27c870c39076db2e9230e9f259b303e479f4b94f007ac50b2a9f2cb42f1c0fb3368e7ad08a28500db55f6616c419efc5a74a60065741bfea6efde7b97176c316496f1b43df4fac65e3cf9543bfb94cb2dccafe984542cf800ede3f229ec52f91a5a70efb699adec3e73fc074c1562f52739780df9ee89ad1033b285064d710d854a99ebb1bdc0d776916b80f79e92dedd677bf4e4e67ab0b0a7b5a15f8d60ff6cbac0833cd768f8f5de888ba145332fb205f58d7feb9fd742053eaadefa00c606dbdd26cf780ae23df49dc7e2a226cc0985ea0542fc082f923fa4da0446d8312c53f1989b3a59511616670da7c3bc77b37a48656a62d48f2780a21fa868c37cf6d9242ace2c1058a120f6d712b00dd73ccc26d555f5bfd112cc726e2b4ca1d598e41cf61e59f26cb727cf0257dca9495cbb6229616f9efb8788ef2bb77f6b2960b39016afa078a5f5d2e3ac718cf4fb7b74409568a64351f66e8352cae31714db5b8b318f572e1c1bc581fbc081881c2f8cfc24ddac234f68aa7a4073957adb115ff7a1bcf07ba24660492c22eb7236feb63515dc70e9894f5f12e6ce4aaa454f7a51e729d800b6eea36d9d7bf9849b1606e36ac9d559038a438fd2c434c6da24c75227d0236c94ab81b0a3e17834c99bf5cfbc0451420270aa24335ec3dc3bce72a955d6681a96582dce074a76517fb2d595b78177cf2d764a7f1c7f8940751310eefb21700e3b6fc6ef7b2525864976b3d5cda1c4aab8a3b1fbfbc542474f233f1f957cc308bc0ed00cb0a8f87b414824a3a5a8cbdf7ba00a30203769404ec6e5b66c11d251ee6554567cab93877049e94640460e15b4871180a40a2079d1ef5ce063204f3badcf38d5dcf61727480cd252146b0837e3afa1cb4ab92c034527310389a2ce52c1499289db1fabfefbd75b3a12fe3da24c5f4ed3f52112cd67eed71edaad88eb5159c0e9dc7762422f1d1c915892135c0583ce9ddaed8391e9e4aff55f4f3284bc83b8d62f454c59fd636237bd2887849056adb2a9a163836e4754ab633e2f9cdb727710e39936b4461b8b7a53105d5fddd29ad7f51550898baebf53b960181c8287f88d8ed866710ce32425c04e5b88e31dbf8c20cfbafe92f680a2bb404e81c83936c6ac1b427009c45a5344426d04abf1002f2d98f944b006191e6b43ae792008642da5c0e66e8acec47ba7b4167a31c047a808821d021800119a9f44db6d73589298b9d58cc4f220ff2cf969d4c0134bf19cf1768966cf719f89c78894cd6a17d7b5b961c8ffb13804f9fc58d41564e7f9d65a7833d2a070526c818d60e68c4c207a60ed1c81b5d189e4a8ee21fe8daf9123493f725a66e1f2e3e7158c5d7389ba67e5133d74af01858e7258ae8c254573eab8ec2b9b228d81b4094657d2eb0afe7971c313275ce29863c14672edbaca8c184ddc04ae6d18fe7ddcc60751f104d2c3a2895b134b6d73b61bf1bc7cab7ac9f74292b7e7673183751d47050c5556695cd85d231723191b76fcd668ca98135a52cc9d7129d8252e211929eff8aa517a0dd14402dcbaf33e02f11915d68628e9c757340b666dc6e8e34bd6f6bce5d28a1a9dff96013847bece4a6f4fe7364dbfc736ee60a3ab3b25650745ac9a29297c5ec0a7c69c0cac140bdbd088100a9f96d48ffe259dd3a10711dc2756c848dfb677df1042733c078677e8ee3be1842e914fc9c1ae443c143ee822234292413d23a720ab877c521a8c08fefa425b2d936da4f3d06b7b5014269a3f4a61bfeb39865d1387dc170b8b954fdcf80399358c027211a07e7c1b8bf50237a7c98215779d3a81f0a164c716fe6bb802911a519b1cb919911313239647d1919ade96ee5b355428bb8c5f1aaa9393a412abe999dc5ddffd2fa46149ced50707ac2eed71db1dd87ec69595c95a7a248db1fa6f0eb62b73d1f410bd0c8f26f66bad4b2015a27152bacc487ba23bcaa5446fbab1220f0a7522f08203a6636b3e6ff57d2fc4893879d1f93e5cbe7902097e3b65c45768829bd646a97fd400f754fe06e2035d569f6488b111fa2a03c253c31329a93f1543572149445eb0c9f46b055711c29ccdec8eaf83ecff3bfd85378103676a136ecabcb8ff84ad2506bd8adb1f8cb2c4315fe70e54f18a63944cc9504583fc5957a6786f0294273273822f80e00ba027180e042ab1a5e7da4cd9bc2a039f9cd0792f5848a59960a34e9ebac1544518ddf5f096cda78fb08d058f57d016f089d2e12a3a0df2df441ee62290b930cf55e2027a49d4826cd70225071286fcb0df7a2f82729	\\x7365616c00000001aed39e65490009b404b3732712515d2ebc13a48fd322b6a55e940c0b3587c0c3ccd0ed98f29f3c9775d26f3ba5442d7a5bffef513947faed02f09655d9d02806fc1331096cedd9a69469412411e10445a531eed527577cb5258c7211d2a886aab17f339635369507b0bc4ec79c001b11ea1d71ca295e115759051e6be48bbe5f1b34c621f16337b42c5534ae973687a6c50610245006dbc2a6f8d5e086ee2ff4e2fa26cbd6ad47270f29cacee116e7930b5dee91ed3df8f3ed9375bba89200d31b0fb7aad196e1ef4fea964b11ac471517edc598b981fdbb39a6f033f12c61b39129e113d6b2241ad5bb467c38869f55e9476080c07f932a64dddbddf72a0efe323fa0dba23611887f16c5c409ac250ac769bac12799aae05f3f707a63e4196fe3da71dffd075164a6b750d012823e864014884ffbbcc3b2345d4b87cdd214c7a3a035eb6ed2ebf2b9af7904d059dda22d27076440414b69d5ce56e361b942d57a73c758ad148eb7e95e341e968be1e71bf9e71bed8a00305271ea06f16057d3a819210d8a617b924d65f0e607e21990a028d1cd40c0329421440fc08f44b9fb0f02d69015c03928e1d86faa7374023fc8a5b4cfa35f80e3ae5270e6dbbef1ee99bfdf67e18d398b61e8e51ea910fa9519cc998693e84917d35a18a2d3b4a63497f140b77580440f7061af599f991d371c5591533d974be80418f52d9c8fc1f17e00f014e08aa854c3380201a698d3d239d9296f6aa65857f0cbd98b51fec239e711bd8f037af7fb4a7058946fea7e6d717fa204e483d834f6d82f506347096c8e33afa8a85539a980295b59382e6b7ed840d1ab0ceabed87255aee211a396055dae1d7b6e787f9d166bdf6c5293a83f51ef5811086ce0503ee1f5830b4f192bfddca8abc2253e22612e14eb6ba20ac38baa22d6a98d082ef512a428c2d6747b3a1725cda9859b4f2743bbca849de1d08b24cec48f1db3979631d4f45602d55db7e959c3da32a7a72e909246060a1d8c286f4c313170c42b7d99061c68bec094a41181f208f435427da4d09d056634afd9212b3d8650668cab6e74023c7bc1e802e81a4d2e2695b30c59008c30a4c247a8d087c62343b31319374290a9798bbbb639acc11412efe4db84b4da505025421339d7a9259029ba30baa791983260c1df45d4b0d05f725720e61cc317b96851fd3742e041bf01cd8989ab0d7724cb38c164af3a087923ded1798b3d9d783037d3f3a76c96fa6c2516fb3f6390fc46873fb758dfa26f4b8498649fb30417adea76f519926313d5a8408254974aad9124f725e161e9fa78f8056dfb5555d2055a3ef0c4aa7bdd301ecc6316ef772dffcc8afc07879ee201ede7c43eb02526f5ef3fe280d7b2b65e6abc5ceec5ab520582386f31276adbc8f132efcc7de7a65b82b93e68e7eb83a850397eba1955d6ea928323af9c8835f0c3af2073fbb2d3765078ea149e62adcba53ec27824a6a7f2fabddd23cbaebb4d1f3d0b5989ee3719db467ae60a353d3991815422f8ae5ba3ff4b16c573104eeace3f98400b424eaf2c70f87e0bae405b5998dc2a905c6f6a93d64869a2e046c4a18a6429af862c2f88b492a2f6f5276b479a3973be22f19f81cb4e3e170d16b55dbf03e592f67db239706eef43e180c7dd7a2d4b6a88fe516cf1bd994f165ecec24190f12f83487981cae270636d22a559e787572dd78224fe8bd8995933be57e66b65d775fca69405bb4501c5e08b8cb61a3e1b9922685aff0afefb3fe85eaf065a5dcf9eb91d07fabe56dfa48ba4fd72a5b654063cbfa5dd7e8023edad4aac2531f3164cea3ac2abeb9b3508856c5be931e12e9c773974428e8a50076c1b9ea8ed89f5d94476fb642cfde33ecc3a9050b6452bd1e6722fecee4a7a33c4a8f0ed920dcbc1b8eeee36da8e6c53aa75b9282b4a1025663bb610ab49510828573674fcbe8b708332fbfdbd6e1642027bf81d098f89c33fd8a9cdad342c967e3642fd56303d38ae759263443a2970058619ec3a943651b296d96ac655c68be38161d711092b322231fde96428e09a0e9b7de229d05988af43d437d09b5a45c28851c06653e5e1ab72d2b97e9a6e369d8a641e76df0920d0169bcfc0882dddc99e4ac0dc0338a662ac0eea0b425daae2127de46eb3dda932c686f9cc8bf2e993ac8d6d83bcd8f45d873c57505b8def947032815da3446f35168428e73fd948ac3d1edf0d9fe31dc2594fa5215f755ccb72aa0702b2db7254027df186a2c61f4539b2974964cd532bf2f48ae51c1e15490964ea14da3c268dd02af9d1ddd252258a0e32adedde18f8233586f41e74c74b6dfd0a7bd80a9dd92595764d96fcfcf98c0368c201260f39e5852fc936421c7fce60bda3881b3bc406d1ba6732d4996480d6505508e254bb8cc1af03a455ee2da849fbba2642cb681e96336a9a05e5466c9bf3bd3ab0cc49c9ffefc6b8d8181e799b8b468bc4a27472ead220de8d06fa944bd9df60306c563c7aea644dc3f44cd7f6bcb2f1628e058c869b13997f2c8f94a9af3783285b9c372841bf17bb8da547284e603747c97d5939b9443de680306863aa25cafcc9068a580a1fdcdd2a43fa76dfba1b1e364affbe412acc4d8b50e2e2bc409b0788d8b25a5573e698600ddb69f1c2e0d0fa3a9741ad94a99a48657e9ba5fdd2f57e3b07872567ea4913133d4274e2e8e43c22cab4f221e0dc9732adc7e17b972e6013803110a32fc3f4e49394c50f4503073a72db9d045ef9b1c3ab295a891f2776728ad7dd47f6173a1a63cd9435043b4085e807e2b50908c0a99c04b05761fc30d425d388d776dae2abdda30f3b9a1ff59fb373bcb0f3c89bd565c9d2919dfde7172e392c7b2dc2d6add363597fde155eb295123f2ee59bd1562d0b4440a7a6dbd547586f8626c5d84a8bee05e4e2531f616719f4191f33fdc1eb3845d77d9e9c0dd320c23524a48f4ca37cff699f0ac4883ae55a76cfb2f5eab84503d80a6e9b8e214d5dd7920ae63e5d3859cfc09a12e3f1c1f43f4c9609febb6ef7f826744660763df97a958f5775f00decb624043eb46a2e71c96e713cf39971563f425541a6754fb7487eed97a842ffa11763c3cb344c77af3246cf745dc37e3ad3a66a7c7a3f1de228dafd7b812ebfe556c6264482aac8d6b2f360a863a205aefe9c304d5ef9a51ea022e4a4e19335ad9736a3557e8f38dd5813cfb9e277de99a7041b5f09e509083bcb0a227c541d286f760dd1fa7bb92cd42388199f48176946e839aa00509031fe1bb47e9474a6b2ea0982af5b838798a12e314191830835dbc2ad6904656ba8856e0b4893fcd30d167299fc216ff5f729ddd0475469b89b006637627dcf0fb70755557bc21f9b16569c8891f66b8cd0ff0277054f267ebe1cd7128d9049b64e3e64e461e21f8f29b1c99eac7d9b1e209217998278ecf93295cf2b0be4c8bba8715632f2014c4ceb6b65f6682371f14ed4dbc54aa19943e0ad30218eb464c273afa235c31bb00ef5039ad05b8306972bf6d53be1b4a08d4d37afcd9632fa65a2da5f6c77ba63a0decdecede462eb0fdd9906a4137aca4de567978294658ab308b97614870f0d9cbf6b611c2b23b52ff426c39b5ab31d074e8eeccd953864b422c470615d2fd2ea4a0f3849d34dbe2a72234c772e5a0d78544c75ed73049c24c416626442c21d365f4f6ee24552087e5f543d393e0ff537eb23b84210cf85279cfa2dd3e4ce80c4bada56ee12b2444bd5c053b88b5fe1e0f0f5fa1fe024de55214eca78b26b7c06db8df6c7a831f0425f051c693926c7dcc3e83fde1df326ff97b6739fa375a1f448fe5df5fdf91089696ba52fac76df08005dc059ab066c76cc95ef80162c076b0e6abd24e6562b0d33bd9d5acf3653be343649941b3c3414c3e504278d65babad81d32e6e3e00340c497bbdfe1c2f328b3fae7ea16d17f69c5d41ad3a4e9e26ae0f2db226a80e1a71a119733f2afbf625350ed470454b9dcba2817cd2a2ec731f0aacb8a517b6879ecb8be98ca487a266df29654c0690f552736b1b7d06c69f3702b2a29490fdc7796d48915448b254a260db9830c98b6ada9f084b72457264af0246113adc57598cbad07edbf6c71c714f82efdf4b20a1bf035fb623d211f1e6545873a38f2fbd0d9e84f04b77d523cad2eba53659eb676ec1a2e302e5c3e206252588a81f6e618c567f84406914d1cd41b052f194fcebabb3bee80cb51a0691491cf02eace9273d3f08b8860e170c83e0e0f9582b714578ba5007bd7df8d9f2ad1588532b94768466c60b75cd08e15191ccdddee3399e9f43caf3c1e93ce29d4b6d695f515bf78cd71981f95e638f34e7d81348e7609c462be50216c68e3a25aa5889a2186b2dab968577bac5019c8428c44aebfe53e43c2ed54cb63ff8dbc6fadd8431b409cfdc2a57afb91fe9f02fe73c37252257272eaadc81d13c0068fd6336db6b864198451377cef1e5f8525974ca763dd098b5c6aced32334ecbefbbb9a7eb3b5a3fc3caaa1f484de85488494a9139e42be88b675f89e06d44897669ceaf0452b0cef718c8a56c8b2dc14e5e91a3ff304f7e5760ff80cbcf8e2ee0778c1e1e8844271e22f2efb2416f9b640a8516f85ab7917b93a7bffd7d0aafc3958f3eeb3cad0f2ee779f852c00c9bdfe0e610d78a4c0db207ffa215a029748c427420622b097c57b45a25853e49d3d44e7ce2dd695a0c1aebae7193902b3eca240eda01d1494954a0034e89c4ee78dcfde97aa1f7939505cbdd8334b23ca68d07c08bda48aa3af2d1459f8a36e2af2632c225e00e4775a5f3a52301944e82bf3aa3b3ad2a0c5ef0c4a9b19b52c87de8c2a329bac13d77d1ecfd7bc7239cac8e9aba6ec297782c066fc15d9ca8513fad412a5f73b37f26dd9fd849c4b27038ad9d6e08d7ae1c9db19dd9db51447abaffe90732c0baca5617e539e26db2e3877903fe2268a1d6598ea6b18cda22771759f15832441def1c36c794248fc3b50d51994f807b808b5d780c18a97e9fdc9b04a77733cecaebab591d6975c057fdedb5da0a29bb82529c22dd3e3714dd7d8fce40967356952a851fe71dffd866818b7c6201340f993570153630304f2587926ad520cc2d0d840b91bab1c4669cdb74fccaf4bdec0ef4698003904f295e473acbe385309f85298a4dda241058ba380f5f2fb70f4612156ce7fcbf3ea2a44da6816af1d2d926cae0ff88d07f46a94950fa15e7d3fc569f4d81474826be8f32a3ec489b801bfafcdf4b75b8c5bc88d0fc398bbc16bd1b9d1fd71522d2944cbac906c835eb0b45340b873c438459653d28ecc05762218f7900d7c5b3350ab26aa29fffb9b969d45e4b297fa4f9bd0868b0649a8f8dfb47c69a005ffb5a8d08d40d056e8a7bf94f870a29d7c7e176f4a152b1b891267e8288c33370b9230de4985610cb1be844f99999c983613ed6ea638b08f9939f000253cd8a135bad2ce262c3f3e4ab1726813928b686c81b2f92672803940cd5c76b84794d67b31140c15e01324e55946b10a05401aa61e7ee7dacdb408b0f111e8d9fdb72570365dc306b1ed3856b56908ac0b9447ea702b2f93996887da5e9a578e59862df94e3f83e6bd5850b0218848f2be9f36c9f0574bd2b0e8bedf7d19cd6e5fe00c9eae1ea2a16bc9d0e57db9dc16938c5c9e7b361629d5a49c4c7eae8da11e2ed45c933dd10ea83c08653ae2b9efe6b2d93688ff4e7d306a1d13427ac2c362e484aa0ca37dc5fcb1a75911391acf30817e32f6bfd100bd4705899b58484d2c6b9078d9752f1cafc18f2e32c7235a9cea25f8569bf8daf1536d94c4af115a9221d947695f75e671cbe1de963972ed35845bb45f47518b7d89dc197623a6ceb6f6f1f88c08bce55d9c78c626ca79a180dfe5c75ebe68cca1aac8edc7e5a2f3bf54fcb6c55cc0acd390b26f922a0afa262d5c3a24b03dd560bdc79212330c661e6f14aea30af43eae68987ae7099eebc15e6ccdfea96394cc94de000bc5bf3ce1006996cfd9faa5345c4cbd0fda2b4f95628969fbaf944ede036ab9e4e3fe0eb87c095e2f3689e612c6fdebb593634e546209534de9744705e8e12345c84f1ef8f0a541735bc52f1dea5b98e51a60e0b212d96bf0389f3aa0615676b7baa661bcbe06fb19aa9ceae2a4fdeb0f84dedec1fc113ee9c57b42c81e6083119aaa902e2b4123d77b09ad3683aa688e284c1cd266d4c95bdba0c63d60c4e31effa55352a8b136f134311e79fa9be29625b7276afab601a6ad9f18479b889d33722014231783ed716ed047f2acd0fc2114650152b3f2bd04d9994440eacdb8429de96510313f914e18ec6ab23f405aa3b8cc09b0297c5656e784df932b8f927bf9c7d102a07e19ed47a6fc906ae76b2a2377ef3c23b4c81190303ccdb1c98254e515a789ab7e5414c77765438570dd11a27951f3ba6def64feacf1781ca73def45f9af53c41675744e1ed32cba0daec9acc1243d9f9dfe490e457e512311339fb605d679a061601539d1d945f12a3d3aea115ca4ef542a5e822286453bc12679d8a272b069c5c3bbfa216923f521996271d2cd1df4d7b015c0c39c36617a809b341e87b7f222a56dbf0564cbf47dadb9be5a46fab613eeeec3b82974eb41df70601644e28dff003fe3dc53d557bb3b7d6e85e9a4dc42fd143db2fefa9b49e928e236123bc095fd9ce48d57b8309e82d8bc38eb01dc486381d35b2ff70f36ed0d4e4fe1303ced5eaa88f1453fc0ae3d7371aee8be0c2d90cac2adb6ae4698f7abbeee5e99f3cf509542e491dbbf8d85537747b931c17381baecfd7134e547e560189cc85f8c7241a57f0c77da133b310c90f0cace88ad40965cb618d8b15e4a2c64ebf303d0629b790c8e430dadc691bf3d7b39dfea39928743a021894ee9798e96e16de4919b7b23d458eabf256adeb2edd269e51f87c8d20110d932992d3793da7aa1145f4a7876b78b3ab2d4357e6efa9f1f4ec13d3d4d2a387eed8ed45164e65c7d02a65fcd906b46d9903790829b8dc5ec214874ac72447ee4d7b254da93e8e72ac6d4ca5307782de1d995a803a5c358b51852a649521a34da929f7560074f9668cac9a3a8041121ac034c26889d437aa6c1dbcf4b296e5dfae7d967e42b9e7e9eaefa4e8d8aa24add74987228775b452e2c9a73a65ec7a8b540007a7b360250e37c627148be4c6790d2a913d0ae447f87ac72af694f7f76687b9644b102e1fd621fb3d99a57639e4b2d78b3f19bce2c51e1312d4f09dab16ae3d1485ed116e860d6a9e801f9b9bfb3f57800186932d89d28921e310a7510c6b2bea2459fc7ff223c91c613cc07e97c32cde5a2c3e8fbe442342e59a812fdb08313374661e6ef263fed38b8ee3075b517ea5c0fc42e95c15f8a42c368ea8e726d1ec73a3067d826ea30c6800c0687c0ffe2eb1e54746a3524b3b4c98790631cfd44f26768eeebc64e70cfc1ec060630f08d926a07342c29c31f6e40f997172054196c664ae022652c1900b0f08466390c4d93f20a1f1252c2771b7f1a45780e28dddc9f99d726490ea89ef77baa4bd383991644c47e54d357b3957e3e1973b55a2d160439d88120e23cd56ba5fed3e5ac2702a5640fa28f01b63f54961fa92885faee758d064e0b8ecb73f42bac1611decd0124ab9622a625c5ac8c5ec9421817c35a7bb5ba43a41ea7bb5ac471241f34255b4a3adf91adf46361d62c992d6e9a76c2587b5d6680dc8717303a72bc1f42aa4dbc7a12b83fcd41e30a5f1dc4f587c3eb93836db3d67ad7047973fe616e682e80f785830fe324184252698b1596d1175df0b65df1a073132c8ce9cc69f7a3f2ab4de6a1d09028ebbe71a877c30d377cc17f5fac25eb9a71a93c765c95eed984c22ef42d31d0aa63f028850a86bdced042b211355c94814b4351f5a2ffb01cb01abdc87c84646033259442795e0e50050121275d7919d8b24932463d9f8b99fec5824fbf256dd17f171c16039c222864e3b0901e6a872a7479510ea5ce8ff9b818742af31b64a184571b5b6642b0779023ab22087e3405ec61063be1faf83135d61e13919d639e1b29069ca377e00975eb1fa52cac4273c9db2186749ebb5ba5b37ea50f274b8551013cf8c5415d17063fe44448f63ac770f9f03d0c318704d1c316c3f3b3653ac81e5da0becff55eb32c62a95bf01d73759647f9153fe46eed959bda38f0c1864940402b130251ddc805a3720ffb67e5f8fd581b68c287e814909b2a72fbcbf1fc77a9f0ec09647161e4ce33ed4cd88c02e4acdc7c13442215117efc1b100e7335ff9958923e88552f4c10e0bee6a8706395f47d920e2deed6db7e0fec07e8e9ff3faae1b0943671e3328dd21ae5bff5a0bb4d1037a8b48a9db0653b0a4e6a889272d7f63a5e7f6cb6f2e73218fef047e2a0ea6410a6f5aeca3b897c418fda061c77142fe2b1f007aac56ca7c4368ee24d43ef0ee69f1777b54d92810b83adb9dec73f9c27b6e15e9d906ff5c56f8b6c1b0581f210eac6edda4d92f8bb6bd01140ae205a4bfd9dc5e592db59ccc2d58c221594463235948d8b30cba52ba457173d557d9079062d435d8b08eb9fe7545df3fd533330caf98a9d03ece0ecd882221e5885068ed1cbb189f75fbc5b02dac92903ffee74ff5fe337817c6ca050ed725d547e7be540a48765887966d6fe252697699a789a329af652fec0fa94eafec81765efe315700acf372543e21bdddd3894f8c74f4b2f6169fa5aca0e715647e97319b9bd1fd0ddbc1b6dcbf344c4f909050bb040751e8ca801ac01577ab1614359cc6f8bfacdaf0dc09ebeebae7ace76e32845a06ced35916e0dca6394f258afa3fdc55dddf90cd702666cb855c9a684870442223785a118f352838140079899ccfe0d5c76056dea7749690be3708875803fa66c4adde1a39f8bdf682d7ec96d4db156f13f7c21eb464c4097fb2acb2c2c2116d26fdeeee41fcda7ce6ba5a203beb8b59d19e2f7dae3ff6a17fa802797bb5dde9b648c17a33188de6b0e6ef56af54dab700db0f6219a6a794e05d862eeb1390b818e78e8bb7d72e873b550d37c39fa5d4f7345e7a9933f965a2c9eded3d537df77935f52d1c51627e4e006e58772ed26a5702382a76b9659367c6af1334bdaa417491e79dc6c22b2abcbb3a4acbd1ec15e0ddc649b32e228bf7288f309ebfebd1bcb1e1c89e4aaff0a54c0518cfd0d23089f0fe99f1cd1375c3df74a57e7b0f2a705f4370b50ab64b3104a7a9b4071ed9a41809187599eb4b03d229c57629432415c6d541c6d26212bb40428913cc592f614ebd674af609ba0d68ceed6b351d53c67b6d402e1199fdbb16c503d063d9135fd7b8dd6bbdb316a26f1e88e448fe3e5d1455302d4354f595d5a28d76e85fc670aae6bb2826a39e8d06562138928cc6a2686571b11087d21f67f61cc6239932b30a5370759fad40f6fd31d3d69b24bbf8fad2608d70cb4eda44632eb339920ed0b2741d3eea3e869554c9b8bc7b2b740ecb24ae300cc999661bc759ffe54d76c43ad7d63d341bca8e28d0c334d2916fa5362b12d1cdbb2fa9a7f5366f1e5f556b9b1643667cdc6b89de306a39f65d63e9db1b8bf3cac8a21fb206f5716c5fdb52838b3996727cec6b353abac9e6ab03e53c39e8ba7c65d3f01a8c9db4fcc74cf7ce1429647f21651035bbbfd4e722c21630d4936c48a9609d5ea4e44b7a56a17e86df19eff3a5c7b913e55c7e4b824010ac42abc977604d3af7a3cdfb3edee079c0f381897b63362c89bd51b0d1813d0498d15cb96781a43490e2b90b301658abed2136673713e1879139b9d309bac4c4c7d98d36c9a2e6ed9e00cb9e904614403b53317f712f111ab56692bd0a7063dad0512d7edcb924d290b4fb1996603671fc19712cff3551016ee0d0ec22552142c10749704fb9d9154f1fd6288b00de749cb6131462e84192536486cf8ec9d1453b38af6613f69aeb9be1f8befda3d03b86f3aafd73a74b8970e33ffbe9182a952fc3a5628068d27ce444a7a6547d6a0452f2ba07f4efbe919c2099025b0798c8461bd9de1afc9fbf4a3751f5ce096bef63271575424543bcf59e0aa4bb84ac845b4e58b7d53945fcdc8f71d562ebce44b743939d864d37b63689af7b7bc215f68c7fffd343c733345005e17863ec4d90b31df4456d9284d5ac00cd9ffd6df1c2d0f44cb2e673db7d9a7e27dc6ad4385b3e6f8625a8f0905a0fa334c8dd6dcf2e604f8eaf8067afe8e455ba0f21d6ff4ee5b87259542ba65bf6c2fbad25c4e182df90041b70ec5c5216c15d3b63d2770f1e5148b882ddacfe0300fc27cc606d46fa77b24146d7071ca4389b940c2a2df2af984cc486fca4d79a82a66d746f07f8e4c7a236aedd5839a347bc5f016f9b9d311b1fc34cad4fddcfcc6e849c841f2044b66e4173fc6b12919b0f5a4553c9784535117c0bc6d1d676e77c5026da7af3b10e18c865fe5d2db43c5e13cbb38570b152bddbde6f63cf80557d68f19c1f002acc5d41fd7ddd06c4df8525ab5c3fb2bad0b042646b048b522a8553600050eb708031f65ce47ca1fcc67c0d5f5638786a29214e0c8d94e7b4c1743a6af5abe04244e81d6d113b0678e9d3e75b97227cd9f5b44a7c63c8fa606267f5b3fe6b8b9c0823e382bc7a350afc61f78cd73ad5fa9658453f4f3e480b97a4e90d6663eeaaacb4c18bc01d322894cde130d09ae027be6b299cfe3f1b2dbda328e08288796a68033ae93c4160b6a5b0717c3c1fec165c9663adf71bfbb0a49c0e7475e8f46c871bf790b6b9a5b525ef2c7a5e31dab741640e787ef025831b5a90c670d36349885608dd56a0990d9810a4f9c8c1ee1f3bb7c1a98dbeb4b9c0c4191e5216e2a8994666cf9b4de52bf9eed90ac68bf9906a6cd380b31cfa04fb38c5d6e7d145875e3072f7ec5101a27abd35f89d911d6df56a637f48c2dd1f3ac7640c7acf970fe6b5c08864e790f51bf7172c7b6bb9e99e54ff6b07c42d948272ce02d46d85ecbe2952dbe2d8ce3a64c264a09814dd7dd3a35720a2fc6765d59d4f5c4125fc1da96233e47c439f915f033c7f4254d0bd220a24e533d1b64f2d51e4d1f675dc12c8428f45fa0f878ee5f07d0e5a5fa620c78d12a7daa87dca15bdc585ec4becef9d723c61137b0c43d0195a1faf020910a70802fd4eeefb7b5a7a032ac2610120bf2b8ffce5934413080c500a8b71c89f811d5cb0b5f2a0a17d2dac981b6776e8fb4f8381a7829b9d2efe09a75be806574d46a73dc535da5d1280e2d4a81e9730fe2f6f9a5f368b07e633f288082e5425421066a849966207446ea38ac00590771c7a57709e6b90a6c32b4dcb8475d5a9adfd070129fe65b8b9db1ac56cba102bd56936650bc0839f2705d7b54197a58072b7011a2336b0507dc4609473131df7b6bbcfe7d219564e01fca8d630a04a7cb03b4b867aea04c6ef8addb5da245026ea8b78d63b7d4494d75d2aa9d6bf74ee86b1c445be91205960c25ae935c3f9887b67c86b79ea535d7fc61228bdacc0a18a7d2874f434b92129a91c8797976c8d328e83ac0d3b5dee18e98ca4be7fb2fc98a0f2c8b3d2847cc2fd92c667ac10a003f91182c96d68b1fb89cb90892cee5909c43fda420f008b5d12afed440cd701af6ee9b8a0e887372163af97e0dababb5effcba248f57c2d26bc901f55ece3ac50d13afcaf13e184f5614eaa499a3ab66d012bd73e8c4463a6038a81ca50f8c3f772a728a49cc30f04ffd985943c497c01cbde8af5d712db7e6ffa4409e59688f56800e644d2dc46865dff5a765c1222880124d1b7f3a8f0c84741a9e3e125246a55576306d93f8ffa8cdc1efd72adc393570d61e2a172a52af4cfd85aa39a700e411200d8fe886293fe0642fbd46f9fd1e1e19af0a258eb04708e72840eac0957a14358c8f07ef79b4bccb44a0f90a0437251cb56cfba41f3d2aedd53361a7588054681df609394aa73926a94fe342d7b6fdc6d9e7a18cfc5d91536caab000d2ddb8a44809c0ba50d90a093acd0131caa9ece7c7fdceab3e76ec5a9c0d00535cfc45da230c71377df35d8a0f628d853db3664294df5b560ebddadb1f8f6fd44acbfbc1ad695f75175e595fbb29b811136afa70a4401904c0dcd50f57cdc498b50f7816f7e5eb284756c87c5021c22600ff7cf477032de4239ee6b3a763fabae98590f01e92f1c01a02c706467f5f157964fccd890a5028a4325f05b95546ab5baa2f2a92d9da739a8485fe2f6917b42e18e472c75eaadf33c3eca5bbc3c6fdfc2bcfa7516d46e2a0494b9a1e8b0af495736e685f2aa5090c52edd71688810d568f674e75f90d4e35838bfcef456437b8035db6eb1bb1a96a620f63c4e0f48ac4c1f04c0593b68031b7e06a4212eb9088d6b87bc41198bf8f0cbd01946cd4a424ecfc674a07aa8e116bc308ad5486e050349e72a69206c53723e2e4b88dce2f020a250ad72f0699483936ab741706299b57a35da523543a907d7a15527bf09b862df126d7a13acb34a4df1efaab50956c5128f8160d7f41efdfdb187c39cf19b242374f7480a8254540968d65e9b8e9ff5b1adcc0aee28af20f5853efb4e55f178251c5e4aee7d17dbbe407a48a9503dde61f11f2f625174ead7f9e063d9ce066b27ad934be75669a904c0d984188df9859c37d412c002440af17793ce9c51e4eabd2758da9b8482a8b195cadfd2ed6f7a21e66310dcda9fcdd780b01d3b3820b7afaab1b76c799d326ab39fa8b2ecf125ee11fcf2ee5250c40ee22fe2e680ff2fc54f8e62cc0e140bd5576829cd56522f853d5a6b141dd17c6fbcaf9fe7862783af500f219e3f86e687dfbcdbe94774d8f991e4140ddfab65a288d1b880c2c0188f32d9b78079f20ec7eabaefa756d748ec0b401aca48762d217be41c2f48fa19f357eeeb5bd03fc96ec59558748853568e8b37d8e081f7f9205986e10d0445182a2f88418306cf612f820a801f0656939a47afa03f4603a61b6021c85f10088b680bc2ccaaad4b751b7793f7b6c47b83272cda8ae6f837331517a58fa9d01c439cb2a1ee0d3473f1815b518fc06eddc7d6b63a86df2c0393244e47f4c2e784a7604b2d3345a919a8515ac83c24bf89019260902a7666e899d408843bbdbf5a99bc3cf70088789d090b48e3c1c413dd648df5767366f0dab607533e366387989bb51460a26ef1247ea89cd2f880505f35bd0be224880dc02dadf0fa0abb82635eb512974302a920502826af92f794de4b349b6448e698a935db0c046061617c7dbb9f68c05d47386f276c4272a01eef2c6683a1934ad170f7eb1f51695c417637e405440dd57ec62c1a5660eaaea3c51ad9deb909ddfa055b171c09c14cc75b7d8ae2ab299ad3e9d8795f23908b3111a1e0678ba7059e1b0205bcbb0730d3eed2dbb1237f9e893ef6c888df9eccd4e321b8c15d20be0098049f839caa6f2f4e7bb813d4e7ae6b9a882f537575507a49b7735bb142d4ebaf16744810dcad5049b206dc485debb124f954195fa6fcc969ba33d9014f41b5982ba1957a0330c75f4b1782f12ee26bc4b565897ea9f9cd3fba068ca21c0b0f3370dd0765ddd75329c837ab38143e192a2eae9947a7d35810f15afd673788d7e2475705dd15d1a2d221e827d4bb38c621b002e698aa801bf8e7b72f2ab397723dc2709297dd7df736a565d861fa176d9695de18bb1487d0263f1b8b4e4c19aa5402f46f86156890fd7c570bd69214a5e375985753c9d31c35d0cec3f4da3fc666b9fa891dfa629195beb9b1b4d3b220ea87efd50ffd255714c3f2ceaf8833c904f33901bab57062a454b77d5b7971b1d5d17d941104923be2cd672bcb0aac82c8e08008ce42acdbcd62af4dac3a00f7e1347db0e5f0b976d9e45de00f4dd0a12fcf365894b244ceac0529ea6d3736ee72ff133b632bdd4b1be3e4500405c13c3e816ae47ae86c69c2a4a5b65fba1759c242ad81c1f48e5b77aae57131a449ca5cc643ab140bcb2c926109b816dc3fc8338d31ad91e486d421e0dbaa53449069272e2f17cff897361d2e4e1f13c0b02236a8eae398c30fcde03f12b1331aca8c6c3835585922e106882276c19a890774524678b95b2af42f91978f4efaa30b197438f5d32c5d7e314d55cd972cf06b9c22a432466c82b9785496f898b5c7ddadd457e05cb877050814e57c2303075042ea24eebc059615c126ff45fe69b9289a38e89933bf5c9c5a043ef90f414b603bfeb850fdda288dcc5a87548413224d5c43ddb45bdacf3cc955e2ac849349ee9ff9fbdd8578924bdcb25dcb2fd8dabaf686266578ba7127584156e0b595174d231174feafc3aa84567532847bca900bee6683834d86bcd191ba496592fbdbcb45d3975f89de31539888f8f598470b9ec09eb18b653e3eb35329ff7f5e171a9d2153429553a82f98ef0722b013d79f4905e31a8c200a8a828155d415522a04e8e98378036d0c71df77e47e341f04a0dd9abecd2f13e54499bff0309b31219f9b52de1fa9db19803eb2d1d3e6e743edad2b9817b3abc1222db0e06e112ce1c1e88fcb5746cf659db8b85cc75340e086977a586b1997f093f91b8afe509bb937baf3772c67890d92480b5c0b5ae8da1341d9217d90f6c598efe7232c45c74ea26532e0cea6d8febdf6d54d0e1f3a07fa2c60a9506284d1415492a6246c05ee56f496e838355e13b7551c376d9c552fbdc6e1953af28d084e8fd103503ee4da56f90b8327966086145392a5f1a5133e1c635d06823ddde80c72a1a097ce2c0de5f4aeb52f6f0420ef89fef1bbec83bab47823babc14dcc136f834521e64077930d41d1b44a20b674c81e9f9fa95c018f96ffa4a70fc398cd86441e8580848d6dd99ee5e4435271182934366b365a8ec5c694470efa776c193efae4eb1dba6f3cb38330d9ca0a3f0d84775f13b874272cae7438c764be81df862657667eee49e28d270b3800f7f7d947af0327365f5c62cb47adcaa1b3fd481075b9181227f3f88dfd9274cbc882a757aecaafbaf71006b6ba921094cf1bf2d2c3d45f3d8db6d960879a4cdda44658b281fc6682c56a9f882c2f4bbf913d11895210a6ac99f5e4815b491413481012eb8bbf8a6383d425446cbe5d28df9af4c1a28418a5c29377a15247ae4cdc89fba55b8b00650637abc12c1e6a8b007769c3bb61dfd198fc6140d1a151dcbdaceee6cbc89a63cf754eda63bca747469def910e7cf6bc2bb4486d596e0725341b3417ce6a01de07db2d2b7808275f0c9ae17cc2ad5bbcc14fa45c163467763c7c73d275f1f2e58b2c8d8a68574204e202f88d50097cf1e3ec28960d7ebcdff9a672b322b832678eee121017a7dc684359080b8f098e87000301cf9bb292f1ca210db99403f159a060ae344b4d4260fdc406b82aab8794be16c2bd0aab2c8246aa43fb4db1f7743508353ecf5138d7425289c2e4d4fa32cc39f1d6ea2de6618a9538c6105a18c08ea4dcbf86bfe5b39fd99d7ec97750796e2ef412471b2886df051a0141708fdbc8a6b2afd445fbe929a4568a13026aeb977f6622f333044979f401c819389773da723ba86b03485db8dfe5835a1bedf06c70a962a016eb5f76c6abd9d806e0f47d60a5d06816bdf00e1755e89c0ef86187023a2cee13105b295b4fb081da016db9ad89466e05590f5bb0fbd935a3b9b7a1ace5af8a2152554ecb72ed1369b63f0600492f9e23ca1dec43beedc65cfd7b599b45cb954a10b4a1bb8a7912efd9d2b3880685b757d19f220005ce33b972287fd7b6ec2cbcda16164c4826bf52237cccd162b5345838c769dcd1bb8df5dcc72e6c97bec5c30b389c971567e3b38070a0227b96dadff7fb97969bd6794cb362afd5d2f8a08994112aa1a95b4f887219311a7f04a072ed3a0249811364a2b5968c9d0684e6d29b9042ecc4f1642becaaf0e893ae7083359c3fe1927af6c4347ebaed280dcf6fecd7ea7af5db4378541fff896bbb31479f5003f058816a61331d772f775cd601072b09bff7b6d96b9abdfb25abbb6a11fba6ea8a5da3196ddc30a10025fe55060031915d1ffdd7c86293b737e67b430afa8d95d704543f11ac6a5582fb8895732f60448d1a59c4d567560475bc05f572b33a145958714610bb2f5a16e6ea9e2d5100090b7f8a6c6a78fa361e7861915dab6626e5da5354a25e32c58db0de5839dd165bddef45bd1d2ba893b1b501112ffcd1171041f57a4020881e90350b8fcbc2954cf4155fc257b4a2785518976b274749c3ab492f5c9337563f7a56b3d9cc6aab71e8a8bfe3e8ffb71d02704f90a265f251080db392caf098ff6b753d50c8bf841a1e4a239fc5db3c7bd924c11a7a9caa54f042fba79bd6a2c375da5d9f187d408d48661c3deb8944bdc6158e999c60feedc54229e6ad2d67f7beb3e8e5a317eacf3ff557e1c38898ffce9ab3c66c1938da3feacf8893df111b556b7cc9c903941d7251adb2593c30af299c53ee293bbc069427318bea64a3fa7932919bda165871f4278680b1879ff486f9421adffcb7c7180096f604be84d7de7b1c619ebe6cec41fba7441635670ba444f4cb50bd1cc67ce03c74b8dbbb75201957bf1b26f5f8612b8e4cd41ecea1a7edb683acd8ad69f4a6052e2241fae06208e284b1b88856ab310f92c554adffec8c9fa9aa42	\\x7365616c00000001c420424465d00d83ebcd078e19e6737384dbc039846d4b67ba96010d7b0ab1861b9d9c7e890fe95d17ae79abc09ced7cabd2f4d1165d8d279d19ef2b5cd6498ae0bc105fbece4f9d275fcbbdc724aad040ef7cefb23f8e53623f6b5736cd5f0320be7e8e6821bd274dd1c5af00c4942293d93175cba231af69b7afdd74915056d0bbd050af4de35d8fc9bffdf1cd9016e67380a4da8d4420e5155cc4b80de962f6910ee5dbe3f187bbe85e435831d85ea6fe77bd
1	1	5	dev	namespace		sandbox-3xnnme	create	applied	\\x7365616c000000010334633d4cf0929bfae4efe7363e138566958e0be5a97da3f8a417fa8715a9688a34e7fc251fcc49b89d293d68f3f7abac55d0273c196b0219db32d5291150a90b30b9aefe32f2f49710864df081c55ed13f6ab71e9c05f282b51940c49ede63c68e8c15c8fddddccb83faa420b892a0c06b2fee0aa677105738a7967b3b93e11cc4f6d5771970d0a8928903185e5b2514bb898321dd248d8e5c56f1eb57ee4a1e77ecd1b804fbed7381e87a6754206b7acf64ea74495b589b246ff8dd8daff6	\\x7365616c000000014331fb1b8ce7e07fed3b78a1a687e51a71fa798e2a76307eb56ca0f857eafef141513e91b0b68fe307c4d49ef78ef678edfd1947e54508ea3932c3238b32a8677b21c7ff2f5836d8cd195c9e580e7e1f39dde218ec02185a7b7290d8080707891abc84930eb75adb8e729593d85a982c8f21	\\x7365616c00000001deb0d3ff1915074eb5514477514254f1c546918f1ead58e47750b2653c6fda0eadb428099eff161f09ecd5877c02e62108a6d25b7efb6e1af7aad74a56a8bba06a4322709c685e088795e2e28401fd97ced2991d5805d08476f95b4b682b36792f074e2e77d50b672f906bf8eb8847140980a9923d68294593c52b1ec5f085281139a8aabdb238fa0650c0121941f6fb53e4e60e3f0e324ee36b6a2663cb5fcb19313409080f40234361d8443e654072be3d2467d30239e33e13e27ee40879e8d84c6471d6a9908b03c20edb7e64e545ddc1a4ff4ed19b79d827fc0321bab687c7211d11a303737e779d60acf1234318bf85b71febfeea5351eb78e3bce2c3940f069324615550a7751935ea10327e0495875481f3e66a189d0bc9a75924d79b60b45076d737ba84df8c03940442aca4ff212bbcd4d39ac6a605ffde680f59da1decf6c658a383cb42f8a7f980e53ffc96ff1a33992d65c16f99fdabe3b3585ee0d572a2ab481eb9c614	\\x7365616c000000017fc0df89788d4ea155428ddccab32a39bd048423eb142f0112821354b1ba560b2abe8c5a77bcc911b6091c95f309d1630b9ea85020a53137b9d6ae475e9ea98c45ed973fa12103a8e60141678ac4f6d8bf59bbc68a423ddc84d87c6c57cf2e0f9642ff769f8eef87
2	1	1	dev	job	sandbox-3xnnme	chatty	create	applied	\\x7365616c0000000183ca668b5f08dc2db29b3217b7ab472298e18731c3c867aa616dfa33ea0dae0630d8e57a9b5b0bb95f4557a69ceb9eff1ab22fb964d039f43a5e434e78f7ea0223bfffd08ed5da90253080584d719248d1b6f9a59094149d21aff3c7b7ec6e46e6b674d9bcf973210618de0815fb1c7465173a8956f091f849b1cd7de5e4fb77e31bf13463979b35f59987d64834dd16c123f70ca18fa8be5cf4a2f77d7516fd9932cfbc10d53ecf84cd50a28ef3bcc8700572fb20	\\x7365616c000000013cd0269a7dd5358a7c50713bdbb05b58a3b961011863c8104b1202ecbbf632f79d3a06b13d3e30fcb8435791db341a022b248baf87c80a16dd61a5ff329b5ba6592acb6e8f5dfd9d7f567b3c6461f868635d55ce59b479ecff0929469f4bd2cfbba21c5de32ffca3ccc2ac331719674dc24ab0072f29a58b1b38b794e03fd22aec65b9590a3011c2496fde06f559e17a590316571be05fd8b2b1f1cf0f783ecbadf206f20ac4b47596f3b86fecc6c9cda7406c506a21a2a6a8b3fb7bd7431e2a61329a69803a4d1c496fe2a84a49c2139fae1b3690ac60ef16525ff216347844ab47146a37b048d437817f942aec70a592226b92cf6db20716197342255f18b78c4744db6f3b8bba0b37f643a235beffd6fdf2176314b74a37b16ed6e0adb2f2a0ae4f753e98ed9c3ee122019c025b6cb09b8f148e8b7b22b412d901e97193283b9b177377685a2c645e40eca436a8d7126556035e9861daa80749350e0c84e85d557d6dd1cf4f24c1fcd20f81997293114e058c792755b812d0275df97d0d4fd3cce161452a02762dc664e84c132f29ef61377c2daf10a119e537f4884e8b0d1e6fca1392a8f916f890541b21a259e5f88bcca86361e7aeaae5b940ba860fb38d9c0d63bd6550b629bc14ab92518733afdd64eb846b33020890117d7c18d9ca1d1835df9e34765499fa4b020838f377416dcff3d3aac3b59992e6b02dc7592f82954b7142dec40880967bc4eb168ba9a4d38bccfc42eeea603d3d43521c987b03004291e2cebc24e3f632b02b333f6d16cecf6c97fcf79608086b18b27cd3650c3d662e28ada8648d757ebc69d3d4505e29becbad0914625af2cd640b889cade1bb23f3242bb6164244db2a2db44c9fbf0a386ff2fea9e9ba92889850f7793e7c5ad6933487f9d4cbea829a8a8aa6a0d1ae10673c75fd2aafdc57d884fab9ca5f5c2737e4287604e8e15419ef5cd1bcfd56f961e27ea5c61bb5b2fb8c1cd3ff206abd59ec40ecce529878e3f1b86731fd39e566e8725def1fec431dce037bd2d442d67d0b09263531849524512c90383e58325f002ebc8668c2f07bc0048237a64bca79be6a243adbc6c4dc4c56a62e453bf432aa7e7dfbabd5a454c5eabc8a904fdfb1f34c634d87fe0c31071b1bca8ddd9baa767ebacd432a3517323727e7a77a65aa69423c6613c47294182a04a4d6ade652cd5381dca27b3d5ec60ffb183dc363d211f9f33e919aa478f192962438a05b433c22d4895b1048502563bfac94ecdd2de611981b56f3c48ba647045f18ecbb941542e00e654df4f70449ed8ebca98f5480744d0338320e4f427bcb0b8dc63f7ffa92d5d5d4bfaef6491c0daaf05c55d0d5a65b6ab7f80c1f486398aa66db8a897d0405e8d93cee1c526e90bb8a107e5b074a6dbfd203cc149f3f0ea22cf0ecb81afc7c711374a077b40f64bca5be54c5c3f6e272fb49025656a21c55ba570ec234ddc4ec75e149fcaa3eb79c35180852b3ad79c0cae447d29038aa610053af58eaf092816048ae489bd8e5e3267700991db13d8c39a9849e3f92f821ee0f52e80e5a9784f8a065c1c67c56777144ae6cfc8d0c07b9250b0099471c999eee56fff4b790eb26b1f9e19e59dca34f4730fc39e90799836ee3ca1661e8d8041798e87321a21c3fb2ea355750276bb2579ae004b51b91a8e06de6d7e1eae3c281f42a065eda764e22844b4a5a52c59556513b7ec5cbd763496e9014b608c008aa509e88d7c7d33ccdbbf8286f8e460041d7151535238a18fd0fbea194352b9ea452a9fff2b6b2799e52985fc092ed58436ea1758cecd020f463b2c62226862e4627a292320761b628e514ec6bbd1c17cf8faa0ba587f5d2068b406e9c683de0f900372f27e0e8f3901461536e127daf7ff66adb040b1cee62240da6457538de26e37c16b9fa125dbfd2096332ec90b725b8bce68912c168dc2ea7d67c941b26cb5659ab2e85a865b60b6e58363b58b1865ede5027d05e749c572603effb3dbc693b2035c7aa7d6a9534ca063f7480f1e2a6f0ca66a6f7235129e5f175ea81a42e3d1dd2b036e0bda274b93708869b33807506c49046ee3da5ac205ddf2c96b70f895073223e0ac3459a57d9f2a50ed370f3ae003eb788da15f644c1c22395268b5b18f34d96282004b8ef798196838f353bbd49ca27794436988a64a020425447ecaf169af3e3e28ae174b43e3e7d7daf24392d967ad4e7ed0554b713b52000f7b1b20d5e4d321e78ddb1f7437215675ef6e66c651665c330ecad3a5b7713ad025d8a6f4723f110ff484dc86b21fbf58ce8e48dc6cd235172e9996c088366f084793cf963f981e922aa7682c87af5c49410db21892bd5bd6089e79f1d7314ecc3e9212f7f1539e856937d52081ec93eff7523ffc840eeb93b0e20a28ffd990adad38db07af59c74f1234a0819d9d7398e2c897f8debbf930fa22b6c3bfb998c6d80823924c59b8e26320a98532004e97281fd124fc289f55ba8e90774d4b5b2f3d47495f94fb14076d0f05de048975e13e432f12ceed8fa6e4c2857f05701c35b6b3890961fe1d5a0216dfe1bd947531e0e18dc60b82ceaa63f445a33a9e9814f08bccbef6f6b3921a05bd83ef8ae1abdab2a7fc6029a03ff0506b4f0865456098dba894377279dd60b058079510920cbd3cd1b98e0f5bc9efc555a3ea657dba12f3fe253a25c7db17d99c05b7b802fe876f1761c33c9e6fbcb887d92f8ba8687f2ed9446592a5d3297be8364c9318d9b4ebef10cf0235cbe4063092363f07edff047709228551f2f3438684dc21aa5484d1889fbf7f7c0b2534e45243f61e91f9be08bfed5213031859b6d41eeb9d2b2bd26b159f56780597142f991ab4607d2bd8a67a795afaad0affaebbc90db373d44d1f71ed92dc9eae95f09cf67f1101ced99be9a621dac0cfa867a9f945c63276f9ed9b8ccc9dc2496b7689239066975e58bdbb3463440972dfdd4f90b4404ac528f847d31171ba313cc6c7dd1b7090f42f113eb6e1f41fb84fa603ffcb4d11ca3271db66b6b677007711afa1fb91ef87de62d5ca0ba1e73ab341839989b4213a1eb9b5826b5048c33dacdae7e32684a11142b00e0ca00516dce1a82c8e4c8ee833fad46a840b69f098bc694c0a3d163829c31d83f7f04ea3ce212c6ff99aaf6cf8fd21a247ba2059c196ecbb464e5e3803f161844b23836783c70b865f4a848080762b9e70aa65be62c3af555d110ca909fcae6d89bce16c15907151102e13cb1d5c5edccddc9916489a7387f2f7d39e0ef823d1af4bc809e709c9d8c95ff543bcc7a1006dd9891f9db6858da0241de1bebaf1c17572f482a7a9c024fc5bda79075add740d4cec509ad5286e6784f88cbd14acd8ec44bf9737ecd4489ba5812f948b1376fd8fee9b9144399821b684a2476c420da23f621f99165abdcaeec5c7725616b85633bb6ed2f3bd9060098c21d22c45963c52e0a30c9c604de2df79741df9d575a92dacc9f02d197a7c984163cfe163ff941928dadeb9c92ed8cfe7662c7e5d460e5fceb7bd6aef95e5e57c29eb77354de1bc6c3e2d8a775f53de8e4576103887ffc115d0c79e2e670c4d4a3d3ab264532a1d1	\\x7365616c00000001055ec2fc5f6fc278c1e49080d76dd2415da369b9ca2c8129a85676080a309ae1d8a409156596db489deed26444a9aa6ca9aee7fc4cfec5bdbe33315e72ac6e64c6d13776ae9ce4e26e53337141de7d3b3782d43ef24b6abdaf007f4ac82d676bef431034300b130917ee76f6245189818a6fcd3fd5ec7f1267c1eb69b7f851b01523acd5f32f0a1d7a2b3b37b4838d0dbb82eb76e58b962d8812fe41ca79568523fb46f7104665fb47f971033012ab216ec3aae308c4605a4457c420c860ab032b90bb98ed33f3f4ed328c3c66e8fd9218100f402530ccd9f5646659a2cc7876a2186ec9b6bc90a15208e5eb3b801bee63a69951694da97ff44fe38346e8aff4fe4cf38e3b20fb528ed31f7b62388d85b37035696f2cf18d1eb77f4a973284a387ce6df52dfe6cdafbc09b6de684990540902fbecff635153ee948ee8f4c54889e145806c19f09d046ff94e7a754affef490bdf9515772c53673307d33cca9a9936d876ee5b9f5bd88b198f2a753347b3cc4b42fab50b31adf3a6e835c041f864d1b1505b8abcd724d8e89a87d8d1bcc8af0d6a2aeff3c296a07a1a5c10bf25dc04f32e1c0d8bec015b6214db0d44ffd691490a8680240994f7c8f2a43d2edae66639427f1351cb9fe5b33bc389b80cc99c629dc2792922ba577b7b13998343d3d232f47666f531f52fe26f7b2dd50ad4310e797cb5e06e077fbce9f184fd1dbbc2e5619b66d9432cbe062debe9b45cb7845c6359a8053cf7334b9a15f5c7d48110d8d589d6c0b867d59b99ecbb4ff1cda6754c5dcd094ab048a97269ee2fe289ac29de70e1c26f043fc5f8d9dc9cae2935cefefb1281951f81ef11236947990d6bff02f50af2f874a8bec5f42e7806cef696cf29d4f52055995f4c461f8e0df2465064a3d61750b40b9841926877e4c245d8d8d3cc9b7ea882d3fe84ea597cce0e3c846050977c89c017a2c58fc6cb5d3b19b69141cdc7cd7e22d95e487f591ee18d77e84a246e4d403e1f3323620bce7446f6883804159ebfffa8ea5ac23c50b953907c2740e6b4fe41485aa88b68442504fa54b4e1e4b87c20501df4182815cf567c0bc2a07de13db4dc3706670b0d43e7fc72fee80db7ba31703f0c11a3f7300831a4beac461069eb52b4fd3575740c9c8cb483e722605d97235d4a0ae0aa4678bea3cc01ad1f2576762bb9e5459b060e5799dd5f2e29a8a20ae75c08624f5311d3cc5a9946ff96e7f6d73463cd9b42034fa33e9a81dd444819277401f8688950ad02828196db92f456aa63f427cfa5e4d5e3d8a5acddfcb958f7b5b5e5f11c8156b3e007389e552352de44d9f42f494202322e8a9ee03764579f5d8bd8eedac24b69fb4a3f2c2610e783b18e4beeb1fc95173843494932796ddc7e7b58891fc9d15a7ecf105bd46e33375db3014cbd3017d8b4026ce9a8db6adaefe8aede4a2976932d3c00d46db5f9f72d3de9ef906bcec91f9d8540d015e89f1963e9811a26057ccbcb828a1eb7784c97865b556c98b2077574a5f3d1a2ef11bc5a0b44b51538846dc774962274cf859e90daddf3b9bf92e0b53bbcc7cbbb2b964e51d896ad5ccdf7cfc40ac697d26c55909e1db72a054b3f99ab46451ff2f69c9a4710c117185698a69ffa8439f15909e62702aa5bb0d2184b19e6fa4ae2a749bbb1b360d3902897b2e6d923195a5131488792ac8abc64c96384f43fdf28325342b37b740439befbb0b91bfd66e890a938df8aa2c27847412ae78ae45ce85d229909477da6e09f52561e863488d13f0efa5255552af1413993e53aaf32d99e305098db41e5413e683663bbf8a677bee3c45526a6f3b19b8ae123f38f2cb08198621d9cfc52155f304d25280e8d41d5efbd74e406fe9648e87e136937463e34ee66c56d3c53513e07327521205383a4b5dd11dd9b26c9e5919fc36e533ca3f2cec22aad07910cfb59630686a05bd2e883b2d42ec0d2943c89ddcf91a478b2f7cdc25a08d484a98900f4f3c057b9d3ca0c3af4c76493642e28e4cf3a8ba17a591bc2b3e3b1114da0cb53aa480058e1ec3a4c85fe29a0c5d6e0fd10acd0714f6d51fcad9f5a8581396eb11ae15496c2d2a8d1687b66115d567c6703342013b3a2b9f85d83069fb885186c0e6b5cabbe4208ba6f2b2d90cd586bc5cd26eb6522c2ac2872bc3c6c5b9bb98b7b4839858c619839c7b1a88d4c4a4e4c99d69951080d40fa0d5abd0a92e08c43d8ce047f23b7d881ab766a8614e8a3a252a9cfff166692c38b77234b833a67ad5672d50ceb100779cbc5c891e1f094ccbb313f62ac45f1fc63991ba1a330fa0801929c0acf78cad1a36f7c4254fffbafde09422a175078beeb85e72fb6619766c2f625acef627370feb618c2aac933a22d7659625dd8e414ce785d982a6e8fd0bfad8b08d3e0ad3c18e2cb8bc711d963b2ec8c302f9df1ee422f67e179c434aaedfafc7f0985aca3953ea55132ff010728b13a2b32bb69d97e187fea8115998bdda0c2e0c0a9d6d3befb02c04002b18a4de8414b95b069afb0f58d647d06bbde2faea02abdd0be63d2427e0c7cb3fc106d0efd843924b96559bbee90391dbdc6a4e7123ea28f0f29631f32bb1ff7e31aad243778ad9c67b11b9cf4c43ce4307ce301e381a70c7a9fb28df156472e8126509b9b3b06d7121fdd7e02f4d652cc6fe06939818d6e5317f5389d0eb239db4eb5db5f49d2d3f50df534f5f77f601e9dcc92b0d9dd2b597220391e93589bfbcf88e187eb38b0590f08fd7544eaf36477d233a54dce58dca0889bb08b9914ef46a855d7f780d674f92e5d5c733847a0fe0718478935b28aada21981c2dca91eb4b8d3ac9a259a4da437892d6b8bc482a91cd1aca9a057ed8b5cf6245655e33aec5e32b49a39b02739b78cd2ab8c3f5234a540553784b885526989b97361ccba8d92152cd9fd6b230645393e3f791b5e13e430592bed33aaa5fb0955dd72dc410463925c5c1eae626c072b7a09b789859745de6a101a8de8c6aebfbc274d580e1c2f3d1270ce59d711eeda82eb5f15f76d2b6f5baf73c84fcac65bcb1dc2cf128cd40ba3453d252df8be67fe3aaf2ecf5970c8c64ec1b945b6f5033f5113a9dc2154629ec9f969ede5afbb0e58f4530223a4981b2d679e47b3ec3315c69cbd50bb12fb13febeeb5aaf784eef44297d313f8d79db515a9a968fbd2cfbed3a363b7fb69bbd4fa9df0b17b93c0e0f8bf020c55f9f6cab092bc14c467cb14c1a6723e131289593ca87acc92747b3a175888d39089494ea37abc17f46e9dc866c9d502ee38500d03c84ff5a7d38dea2d774cecf9876b43f97f0956ac380abf7c03c71cfb6bb8cb76f9f6a53f9fa78552d8882d04c506f26fad20c95d547202f625998b3a6acac0af0a1b425e4f9faba86b36c37ced1590abe8fb17c998815aff12631a88bc696070e834158008e24c62b4ba471ac9cc3127006efef39c97668808947467eb817c061bc75d203838451f40fa0c8cb11bd631ab5c288bf3b1136fbf04aff015af7a2dce544fcd36ad4c31cfe568411a915fe544d3c51b2a42c5075899404fafc43b08af36a15af87a471a0bb711ff885539fe59d53713de794e64808f4bbf2f73166dff8a026c8ec9d6b681ef9cff608c45db325cc45dbf6020a0d3c947ef2120623fc239307a3b9a5d712940ce132bf552886f6da096c39fc9720355aaf973441123b26c0b5968f62bb6d658a166bbe62a21ee899cf87c58b27c812db62ec8f4c939561ac4b2b6d2247df19207f9a2139c9589b36bfb134f983ba2d001f9b0d2fba7c2561e43441be54bfe8ce7c614b6b39fbb2755c48cc311073748126ec1246f795716a82d3fbcc6ac0508d51fddad4efedff5554a3e6f5375cb67f0eeae180aa7737fbfbfbab58985b0eea3d3700f0b6f7bbbb53d013533c520caf261cfe3006a215a086b0a0eeae30ebb66464a260f4f7d596680d80e7ab8d5b35eacaf69d62900c91ebae768312291f44cd5beeca2ae902272b44aa6a4187ff7f12c67113ad0ffdfef14a71ac136a231013f0a5add557cfff8c38ae0706f5d61a56656c6831f615f27e333a7629017636b7c0f7a8800848d133461c96d277a914d4ec030597e90fe7f135da5defd434254a8b150c6c339f7051caba4db0994f9f989eedafafe0c6aaa66c912e02a15578b7e972ba3414045a66af185f6baad58d005522ba5530b53518b12aa8f8d41ddf0f337495692c798b597648dca9db7016613d899c7ddd1aa2bbf4a074bd2b9f8defc3380772e0f04a0c3ba1ca4742271a73e84af542deec3c56f8e017f476a6f6db4c3d8e43c00184fc83b215a09eb3d30eccd3727bb9c24b9116bd8fb0ac4c5b2db0a69a7e15af76ac468abf29f3eb85d2dabcf4b704b253a00a388921fef30fb3665abcf5a0ce50b7438addd754ff8e5b1c409f3b712095b53b68c18b5638b3aa36c5f0e28571d38858814845acd0db8bc62ac49468606450030405b33a80a95decef2f2733f690e5a7f5537c0efe5a93741043a2529e5bc4fb6a49bc5bc2966c87c5717990a3de7095c8ef5e634c37f05123da9a9a5fae62081097b	\\x7365616c00000001cefdbaf0c6cd53327eb5ab8a1f0936d83b49450788ea3e720fcebac601dc096b4d3c31d27830520fbf8bfd94c9338b093f398c70472a483513a6de3bbe1d902076dd1b4c8689281e440adcd6d14a623e79163a0e984247940c38ccb07f61fe13121ebbf1bb9a76071c58732a121b21e50768d7eef51ca215e67a2bcae8c353a93d581eaca2afbafd6a2a879e1bb80bb71137428321fceabb80e5f67705c0bc7f6bcd99bce574809b53c529d52554b2051199d2e5c48d48a39a3c01b2949ea8d10f944191092e91702ee2b806570c4d64d965a0fd6f7bce3bbb2bbe5cf70d9ca73b59f79e56bd852a62decb8e62f0f60cfe2dd6b0ed491ac4ce3e39993dd00006ea3b38e149afa10046fb4e7f53dd06b0e90c9e3d79a68a019cda32488d5df7bbb54b113eb8d29edd1f95fca1a2fe8c2c12100a511e5463aec3d88680361110ef0b2dd0674dcdb002deec69ed1b5077d7dc316699f6154a174b12924224189d0f3f5a544e56f961034986f6e8d513ad6270be1ac30462e37114b169d96eb3ebd4398d6f80e17bfd2ef70250af8891c4
4	1	1	dev	variable	sandbox-3xnnme	settings	create	applied	\\x7365616c00000001bb4ca4b19e37ef558548a601309cfccf9218ad1149582e1a03344a5e08ed852b557cc4ee5bac28c1c6ff7f802a7268b7f0e7e2ee64a1bc519bf9a00ade88fc5371ecb8e78acda0806a3c6025fd12c6841b744e46a5736b9050e839891eebc91515162bdcfab25a33ad2e415e70b9e8163008c7e57988311fd2b6c9d46689044267dfe9a3bf1402337b0c4aa7210c0c2cff60d09d849e359ac94c340160cb8e5ceafef2fa73320dfd907cbc830958082e23fe26121346ee7d3d476c2dd07c859c4ea11112e3	\\x7365616c0000000170033506f4d3ce69e038098f5963f93da04fdbb72fda3d8c4c59a76cdf84b6f586ecf49d896fd3141e6bcef395e6a37228ee74ac39648e46e4cade3b811a6e256015b508a279592a9812472ff08b9f36f4f9f09ca95b434cd3f36851aac67d3464844b97b6bb057f7f2917bdf30c3a71739ff4303caf1256f7c91da03fe1a314b3ffe2819187aa23217097e6f884650912599099fedc97c899dbc6b7a8caa2afb4d283eb9dd5800442e9583db00799a0cadd2a74517765258a2bb476569cff9decdbb3c01ddcc2c59878678bef4b0c3dae64539a133c9d6630e9a0a2c64262d75be55c9e21982defd716472b8caf4eca834d7572920db7727773f59ca5ea39fb6270ec5e47fa6409f9c6b3fcb659f1f7099edfa7e10642d2d63f05cb6666fdc3cb33b47298f9	\\x7365616c000000012964a88bc389c3460fe20c138fbd6edb08821c7375ad95aa4be2bea639d8fb91b7f7a7808b76361df1ca8a8cdde5b14aa553817a5510cf237590f032e268a530ec7e301d286009374c112915af9e4098135457e9d4a5cc20e0d2f64af99d7e3db52dddf90494d48bc32d7f54608f87e502432a108f21b4e7414e88822ecc37eaf0a11af82bf45d1936a7976d330b881e796308e2b4e0e819d01adb6aea5fefa86508bb610e4352c32f85032920c9aad7b3f68471d3f61ea6e8560b6697615b4827f62753712fee805aced1140c917cb586505d5feb7462f09c8819bf5c021e250cbea9ce62a558db7e26ba385a94821fbd0ad4334f8da3f953d416c75cc73b689e9cf544cc0b5ad6ff5c241e4b23f9058f5632836f379e7de3badba44a270531948378f5b54ba6d1c3b42a4cdcd3de8156fb3a0862b019a056b68d211e750fb00c377dc928af8a8f08c4b11c2e789c0e0e0d9b9b38a76b3494126b252108a8263366837e0b460a9fb3c76b66f2a1d1d9da898e72769e21257f5912e6c2e881380e6d773af09c7caedcc9d42ede2c38225a3ad8b9d152b5934c20a3810f077b1fa5138cba6289c2290135bbfc15728a17e60917a3f417094fd4ef12cdcfd48e3591404b2aa2918373ce504aa0dfcb02f9f082510ea54afebcf275daf6014f0ae539bacb76cc6498c4e0a41ace2c1bd9e840372284bdc43d6e1416673dcbd6002cd6471013e990825b	\\x7365616c00000001bb50c360e449f7196853aa65aa9d567327239ec3db1e7292047d3bd6390236589035fc698da54e0848f61c7cd4b6878abb745a0aa28ff55a044ca582115dca7ca245ef445cb619e2fb868dc188621a26fd2540783cd9058e481d5ecf6834d44028ac04388d38f750
4	1	2	dev	job	sandbox-3xnnme	web	create	applied	\\x7365616c00000001f7185e17f57d2dbfcdfb2f28eabc0a3642ef0dc5f86ae6fb67e93c2cc369e736030eba3c9a1490d011efc62f33d9fe4ed475a3a47800d133fcf079269f5f8118a23d615759a42ba0762ed8fbbb13d09670c6233f85fc2ba63bf4a910d19bf0e0eab7862fd9827507de2cf370da3aaea6a4f29346f2aaeaf09b53e8fc6ba2fc87d853950c3e19b9119298899b50e577fe99177cad630a1c280b54a25f6733bfff08c99ef2782ed550dc	\\x7365616c000000010603e6c65085857549412007da4e68c2b29b443d009fae89ae62334c6900449926a5caf10fd1b7656b2b90a4726f8d4b84150e2548a7f242812713748a6c5ec897920554fe1f80c3f30c50622c22f519b6b5d12428d23f7d23a242ccf5fc35e25a4a8f4356d8000480dbdf653326188e37aabdcc1ab0033f50c7d2c63e4bc971f6c8a4e53c262a060d8987b1fa54fa6ab468e814a02820ec16fd432d11f9e84df53666d32722990451bfac8b88eabbaf9f804bf1dc82bd332763635387dd7c737cbd0273042d58b7aa4522299f0e1cd1c9336828893a7c66ac0b1dd14e3660f99fe3562720b0f833e6a2822e91e10561ce1b18776638ebdc62fadf6e3fcc8e0b640a092237f9b51a6c0c41d0cfd403e17c71c225ae9cda843b4510d2adc7c2b2c6138260cf96f8f53ef73665caa34521a7e3aff793543e421289b853207391651ac9484ce56d87aa53521e5871e0003d630b2dfc271913dffe234dc7f991ba46af255c7c54ace3e822567b13c7e0720f5740975704ad48aefccda72f1d6673ca692209c60260f18bc28f3a44b64c25bbd317bf785649e050606a08e028b189d93ab8cb394335829edcbfbf01ceafd29f45989fbf469e76bce9fcd96367c8ba5fe85ee9ba50908cc05ba8c0645533e072fd8eea767351bd7689beabf6f762d43b9e2b4d0384c6572281957e9b31d469029be295fbc07492b8ab901fbe3f6a0653ee9c41799c02bca2ddfa6226bcc4a287e9c301fa4135a02a1d602270cfc74cbfe8274cf31bab769c858e96aaf0b490a202a6dab57835c49e446ef5fade24d1f20c857686fde13ab9be524288eb1d8b4fd79a42926ef3d5373a0f6b69a70da193aa39180dd2b20830b355f0590a2f6b47b3820f593de5c8224baab63cbdb052614f5e3dc2132bcfd0b55abbeee6af58f77e3911867a32b889d63592b630f04fad7306ebaf6ec214ede123fc01ac59fba5c9dc20f036cc966d891e5e4466272f6acca91ec6946119c456b5c506aa9fe627158020da21f35805767e763485d543af2ca38f8965540eacd353641ed1696eb67c7e4acba3a0416ad662432478d491d4852acd9b500db18687ceac0d3f9e4f32b4c4939eba8c47de871e81b7b04c76cae86525ac8586a6c4a7fe6856b116bd1bc92dc3f411e159f21a12b6bda6e7fb6f172109b4ff4138dd8c798f4cc5956660c986bf73999ff190654f52975b5709683006af21221c919100e1a95cf7bf7cef226f7f401b77de8224ce84b8661898181ea78507163e1d7c1903f8ebbae570d2b7f1a71fefe4a953792264499089ca82e3007ef2c6601850a6a202b00d8b3ae7a13f4a21428d3c69a560408b4e08646b2813de86c1c7a01203996267451eb6a1bd22c25615cead8879ba5bd891d19a5f25fba0dda14be9c2c5b9e59ba2c84a55148f1dd9fa3f295e2d71556b3496050d7866f6f646715e99e00be56ca5eea3693ec0e91819913273001535663b3de32616a62f33720d367bb4ca439ed7da38168b21fc4db2d50cb540f17490e4922e1283f5d0d1b0c3707d07d82378e82ecb28f82d10d9b050b1006e4a73bdbdaa931cbe78e073a20a909be0eabb551cdd23da74af7daf4b4fbb9fd5d960c0b00d8aa9d4577f1c3f0dd993be35c99bfaed5fceb0df4915f033c754156b0faaa82064887d1a95699c9a5b546f3e69ee4139678d6f7ae722139d3595a32a2c3ab6b53848686e198947c99efb2951cab1a4e07ba452c1acd7c932430f0aba2b7ecd960b2ed797f152c08fe36937d0c0c3c531dae5c717788c1cbb9a7b966f63c5d7e0db7056116231e60cedcfe4f1cdc34becdd5e6e9690225ec0784e7224dfac9c63adc6ae48ba21dec536a66fe364d7227d5d4a95b91ac0686c2b25655c2cdcb9a18e30a6ec7d083cc24e40d88790ec9d63abbb82777554863c4a11d25b1b1aee4cb240cae69119abc4000540f038a6728ca0d133e93d200883aaf8ebe00452415f842162659beec45856f7c961bc257b06edf3413b06a3cd2fc5bd7209cfb32b4ac4428a63bfd39164c186ec8859743ecb34b008b596fb6da6bbb3fd5e3905cd451e10dc6a6313ae1c9494569234a28aacb8d79bb8ee983ded406b0c0347b107f5b23176935ab7743384753822853210aa285b98a32b5a921452291980db2b3c9c477b13dd84fec12f58d1767f5c98b07f1f9a386aadfea7bbf4a81065f98140b544efed7e26e6ebf48d0e70045e9c1e4d4acee3012a2210cad8bba95650966ee0913c542c464c9fd67a5f42400e04031f5ba9cd5aae42206cfe49711110c2253131093cf94bc4dcee04764264416de86cc4583153c29b469c4e988a59416d7bd70f6ba38e965205427c62d765f6f72b9a559905befffb513f2c34d6e206fb93f40a7280588389ea2ad63032a1cf11a3aa48c764796313ed0c275663ad0ead2df1c51deccb66578783ccb2426de37722136bc7b5959cce34ef6a6be86697	\\x7365616c00000001f14830c2e75293123bbb59e65aab40a57c1cf7b458821bb6e1126833adc2ca27f63ed13c24b1ee11f3ee06c6a646c6739c72c7f2ea9ae4558dd10cbd3cca1dda393144f4e5b49b7f3143f105e5005160e0d77ead97f3b7f5d8f51d8b146f1b6cc1cf3a9b47ff25c594f8ed481ffc3856da0ed7e8ee56400781def733a4519db62efb9a31adc75497d6c184f63ad3af05ed8cf028cc85449aa6900e8d28858712e8e8b235872f96b48f132c44821c8a1c84f47496a4ca2abbec5a54749965579cb7608cd420949b16cd6a5d0263afba8ef887e4c55d16c2720663631b31946026aec9b1da9d5836542841368b347d9569842be673e337b44b2c6d57405b1b459a16c2d4095715eb0c86dd84669bb6ddb9ab79e190360767784d37e024c40d1f738922c1f9cc6388fb46db9f735474e831bb6483f3569d98ea6771a6555666118d8496dd3ebf2a6ab25860ceb8d89ce44c0cdad6afaf7b57dc8e6fd230d48144ca22f7fb5208753884e475aff3aa37a1ea54de86b722329de39c26ef36ebe86c6f6c96f8690ad33b317208f7e4f2328bdcf530769606eeaa5f59c8acaeccb9ab87eb0ccb5101944c494abcd4d3ca73361b6e677fcd555b07861e9b0952f168c77587b45d0e88904f19b0af1b3473a7b04a19b95e8dc4a0d468f7920ac702fdeb43215532c32c44d26b66ff8d4c0d29c659edbe5ef52f4785d83674fd812bb7b7ee76a5f84642a0b7d623d9015aacbad1540dd8ff43c160ba5af7619596ead4cee0e6008167f1ed218191d28a2b72454b5a4616b5e4d1b3fdd9bba5031f9b9c23ca70ef9e88043b21941906f4b8a45451695441595c7a6431a61f86637bb5aad6a9b36e7c65d5abbd2f9428f604ed8c1a0e43df4876acc50a06fcb3afcd8e41a6ac92ea007d25001f44394fb4867adceb5ba5a2afe2963b41f8130a42d06f468e44b33ea0703dcd2a0bc172f2e6cf9e4788255596435dff062792b02cc5ee7da932d2a1b74f5f6af87c5c3158b4cb9e82518ea74e07c0d63ca2d9f77c2aaae4c9f36125b400b231697787ab4abfbf8748a42f28cdf328cbe18de11e8bf8a8439367801ba69bd2ba214c519ccff4bd2acd24ff5fdcb62728d208b3cd544bc54425051677c5b9daebad40ec5db371d42222c7dbc76422297b385cf2114f50039feab4875c6254c4d916bbc024d7a28daa2df0a3d737531ea48f8531422a60237dfd0c8c379602e6f7c9354aab161992624a28dd6a987195d6044764a31050d95396744e53c9592cde81b7641d34fc935d60521d45095987b5b06f797d3b303336d8168f1ee558f189bdc8caec641b4b9150bfbb19a8463d1fa3a609ffb50c3e6fcf986d636b752e4a1805ba412d88631e01eaf132813f9d0657ace08c12b97502d8ed477d3cadd2fa77237070d11879fea50ba483e03627eb9e57f41cb3b100e85a330b245aa111795721ae16e1c93cca0e713913a260923edf047f7ca52c0fe04009ac7e902b26261b74a2c6c320af7a043db718c59eb2467dfa7a28019288f08d6ac55a91407c88a46ff18c7781437b953861de791999a3921b0c1e349c62d7a988e545bb1f6082773c4ce873b3dd78b71b467466dd982923b6d90bddea0a00aaa77aca183d5c5abf12c7400d8651e3d9becda16e9b7e50ac5afa8d2d0e64198cd0c950eb6113323971fa84d95db19cdea3e25c2678e3eed1ba7531501f96e0ca57b4ceb775a26d3a51d69a0d1b89b40309bca2e291f6c8023ec58101b70ded95ea44c1752af1861c09d5a47b6e5a77beab4b49f489fad12a91a09706039a0ffad183c05d20f5dcd82efa1afe2e246649cba9492f5f55c14b04b431d0ddcf33dabb076ff23fa28f177e661ab55efb91b752b8f5af2fe87aaf07b7350c527b6bd09cfbddefed8416368dd56aecab57085f3b233594ccdcbd15b111666db6ba18cefaf9d1b0e2ad062fa013b5fe21907eb491223c688e9b63b7cd17c16c6f61fd6e29a11abd5d22f3b2046d13f0e9e040a23a42cf15b5beea042735d79a7ddf8b6dc2a154fc895fc4ef045514d41359f9be525f222717a812e4fecf75ed6cc7c5e0935c584f6c1ce44697a18b90dfa022b8983611044b1737ad9c30c7234e772adba64b73b5a15f28e65350b3d7d787a66c2fca7fd971ad9801369aab04b678ff21f51e3d97bf053d0dece61342dc5e86ab8c8bc46b28dda8ff045f9a2cd661c82f3baf2090bc3642746278cba5e0204004682f370a2c1c2142c613b845e2b29d253d8cb3f83310fd861b1f16d79c4fbc8042689b6b1cc59bd9ea9cc4a58af2eca254d2c81bde9ae7e6af56019cbd739146a2fbe9c4b1c0800e8f0c0875437c292d17e882ad154ce975394a33a6e0d9dd9cd3c8ed1b807b1841e6fbc220f6883e49efd7a337e98b582abdb94be2a9ea0faf07160b4fc2c85ccaff15538677eaf51729a34b92e2b13e9317b0fd239f2d1dad3e1ddcb77257b37acff89a904a6d64c3010540129f20510d2eb25d9b81ddeddca25c79ba046184baed016819f46fb64f21f1bfccd4c08df98e681cec64726925d8d38c1cb4f83478999c9b90b75e6a6a46b4e575716f79f2bfd3b9cbffaaa6866bed3c8dec8a9f724f7508d4e2dc9f08c66564dc28931c6ca8554b7d0ec691d6bd9b38dc668d5283762fb2af0c716c7a487b18fd452aa15bba9508ea7f7425ef13e58c8a15a0232cfe63625c3797b89cce6809654d8110ff16b8170f8450505d05f70fadc8260c2d86719af52cd5ef97b84424de9c650264ee1fd2ec76bf81e951119a27292c9a952a8029ea712a100165a6c0011f2586a6a1ffaac2ad79477793bba9e71ba2be90ab342e7ae0482c1ca20dd3466eebbbf89ef4a76e9cdc884ec2a97efa8b20581c9b38c291ab51d115a8fbdb471b9290b2aafba39111bbd4a59cdda8010a1466fed8d876911029d0760b1c115b6873cdb50839f1026e0875044f2c1121629afb90699a8a9fdbd22d3c478afb7748dfcb418121ed6e0d4ed1fad19cbcb22f7c91df1d3d5041a08c20e726d0e62391e99eb259987ae507e96886667f73e10f4dbc50f21173598482e8ced277a0cf4c772cd45fe9cf2dd63a9684374471cab994edd62b1f73b5f311a319499370e295a2e6b6066887468815c9dcb39515ecfc9fc8aaf32d4f9f6338e59e07c623f6e6f0de3154da6e39615726fa3dd3e6c7a78b5232b514bc2231dbe3fc328bdf723f3fd868781c75fe1b27c23faf2deb469da82ae0a9350a8032468ed84a57c6827d660cf5c76869284a8a55a107ff3641bbc21d77b7b8577f35515a1bff75815c5b35d99d0cf0897ddadd94624e74d196cdc491809f956bc4afda73b274ae57b375492a4a1b708dafe0228fc031fb6e50a53f64785fa54127d2cf0757aed75b88117ea8071e6175120cc8cd664345f1faf62c2376b015918fe207f117d4956a9dce77cabaebc53038933958498bba197bb99965d40b975edaca3c78087891363170d56c150e22a565582b0c	\\x7365616c00000001227f89b85d33ffc2d4d2352a335de145c247849dbb15ebbb5834e73a750f1c39269fa21fca1077a5ef0fbe5cf1b1ef4ee37e2eec584deb7e7feb2fbc2c9c3c3afca9599d0e4a1f0dead9ac003916445f80f28b782747634f8a6f47342c45a9ec5da6b3df1965f4b10efb5207154b8afd135ae9555425f139407144f94da3cbd4104000f808e1f1353e5c731cbf7fa68ffac5205c4d85b7d34d3f6b0817742095d62a3f40be45569a026b985cad2db2ac2ae56c990cf36cbcd5c103923f620a60e4b236f285fe72fb6d9b4c17b73a30ce8b291e4ea95fcaf1b2c0cb2873e138afb2fa66ed7e5011da366723282b75d26fb7037f3d3aebe0e8ec2d3967b526f62dff45bb16ef4a47d86bb306001a266cdf9dbd06643eb398a137b7d583d67769537b5df5e7a0f4a05015b64dd39c13c03c4f3d5fdcceca755a58e5737d720c7f2523996e1ce1e089e8ae46608c45ab3274627a90829cfa58c20eb40f60f4cb95deb5c8eac25817f56187540df182e2363f43a5125dba0c0e829464bcb0bd7a02969278fa20d965f210ea327e52ab6ba2
7	1	1	dev	job	gated-3xnnme	rejected	create	pending	\\x7365616c00000001f84ef721c51dbacfa6658e8a86a10a2451bba1334abcfe52400519d647f41a7d3f89116ace6bf5e1d7cdfb9353bae977b6e1062449255233112ba625d3014bf302633bdd9c8d0186a8baa1a3ee0deca493f4e194abc77a73a3c088b9f0d5d65d58d675b9ce47248ca7c96e5941706c8eee3afca1ea37096b831133fc84b62bfd42fe5c07ecc2b8b41c59fdf6d6d957f3ffdbc4755ef93654e12b086f49f6938ed23bd313c610e263fc84	\\x7365616c000000016c3b2e30e4b3f881e8da4aca05b64e190c715cb0deeaf178dc233dba618fd8e5c4355ea9766f4c05f8f00c8b208cd41151ed80b0b93594aa83be9613e3dc587292f144a15acfead1d8b2a80fc50d39198be40d2a05349d155203cb1fdde82d19e7b662afd9598ffacec5ae4a15618ab0623959bec5fa1eb73ded9c6410d95f637ab1d084308c1dfa14cdaa2f8894b3f970b7fb7d79671a6f5aae8b5b61025802621f2864a8eb8a1331199633918404b93f5af44c2bf5b6044491174cb5c5e8b43ff2d382e64b2eb2cbeda33d0c1165eabdac589d05afd0a8d61fa6035f2f1fabee94ea34b878ca34ca356d2c51d7a7e8224cb70b53eedbcfe7f8f030bc9b1ebd0cdcbae575894da6d61f40432de0fc5e944138b4976370335c0813d5dc94fa16e6b741f137f7fabf5b04949851f007706670a2ccfbbe593413f73796f14c2d46456dfbaf75fc9566ff361685ad9ed2ef5647a2bc8643997494ff1224d5eeb3952182ca3fdfff4ceb768849bcba4af6d84639ce518b78625a231f655642dbb31ab21913a2efe9f37a00334d7bb849186167d8c7afc163c4a2527c11b9b109abdee5aa7cdbefda89da0e02fc99f4ec687d360fb0b34f9142121c9aaa01000c3977cb7a47c463819dd966adba058fd7a705871f2fda9f49dd27564f0470b342933a23090e399361dc3bb8c2676c8cbb6e78e07d76dfab9dad5fb43df266527dfc8699ceb585bebff5b8035ab5997238e37adf80a59db7d6279567bdf1e7881466a6cd0e8664fb3109def09daa7c494dffe63f1fe7669c854b5f47235024f8861d46298f24f9779774a2e44300854c541ca5f40e54b3a2460a6761ac97cc419c5bf606077b882e9a0941cbfc3365cbc415d5f90d4a1732a08e195671c5854c40cf995d94e9b6bdd6e30411f5970449bfef53dd2990bf56b27a67cdf2dac7d224cfbe199ed06a6b5c90e291c4c0ff82db79861946e6d6b26c5f29c35f06538c0785549f508e32b7f6842b41827b62d88f26cb77c10ef36cad004b2034e244e7f1d91f27af2f5dbfb64da7aa43c16b8af14f2dd4cc4273bcc6caaf2f2458a15a0f95be1e4968411b6b0d2643cb643b582f2ce3aadba34be456141230bb784d3d69caa59a6dc609db81815eef309956689c5879f682680b511c956db1ee7646e27d3a78443cecb3459f667977da5eb4778e234c709d7ff132c85c1cdcf3a4bab29f5d67b1984e2dc5c76db2ed854daaa51de66e7bfe7093d94a491bfc3fce6523b80f97815da7ae5f113e1a6b88d5adfb0b8d79cefc3efcb9ea366a8741be2b19bff24190688581a3439c0a1ab78ef17d6a6439d0dc18cc8129aba47c85764d65503cac1f43a2422ee3fbc15eb2878914c748ef8905b631c863172ce0afedf73b6e49f444e72cf61c26255065769916ab9fd7e5d38fa96e13cd797a9552fb376042d2761669acb3a0b21a4a1967ae6073e909e105640783a2eddc0543cb5757e09dbc70dd08024ee84779560fa99aa52968c1844741cd857fb002b38da156ec9e8fd7907b2560a804400419f07b427536882d183a3ee10beed1aa3d36b81c529e11364cdac76abf58f2e231b376e56ce601ec87bcaf588753e476e9ae41b5926d1ad6a820a562f213bf27dd65053c3db2ffe95ee0732c64387d00df0520c1babd42658493446502cdfc0e113c0ec92ba796a792619e31632b9d7502d75da4b0c8f706a7ac9eb62f11ba3ae9fa548d79f13f62a696ac774f3d7889ef885bde0882aef98d528855c5c2a2771f3abfa102f032778a5997d3b416b43d629bab41e3c6b9bbc6a8aba2cadb5a0a2c96e502c11b1f078f85fabe0cef859748a3aaf0a8bc0224567a9057d2a75fe3fad804286e6573dda618bdb22117629538cec823f3778989a2221e48a5f4ceca8ccff8502ee23a11526c989fb63cef8f262bf96ac3ad507752a6a863e4860f9b54991b6514d0b62cc60aabe457c6d47b5861f7b1c0a2115cb82bbce493eb109885cfc6d4445a3013a78c77efe820925cead72e8ebf43560aed600515379f5bc0ebd809072cef230f9c3e935678dbc0290a0a93307042042b2e244ca13906de51bff01a6c05e3c8840424a4084f60dd07b840c502eb05b8afc4e264188688b0f00c7111f280ba4637eb33ed4732ccbc154cc1b6f196cba1ecdbcf84dd3fb03b93863952c95f9c39db3b9ff0ff33f514368873b015ddcb661bd7aff9aa314555cdba9c38fa4ac1a3d51eee494bd134e2d5de1b8ca9e735c12e71edea5ab68f05a348068b97318397b863cb7774798e86c8604d6d84c0270b3c4a38af7423692ce11f5ceaebdfcb20f1e54689b1861d40f78c287312dfaac000b1e2e998304dad0092963a7461ff5b79285124947e87a0ee13e4e2aacbd2385ab6a20bf08d2ec02dada2fdd6283f0518a6	\\x7365616c000000017fbd2e8abbaac2b438083e4cd08e86b1661883b53f63bb5aeae740a6eca2da11773d3d22618586ba4045e7177cb96cbd850da0f3ee612bf19169bf6753aec5b2fffe46741bcb1d3ccc63220a99bfbf39aca6264f6712ec960cd49b91bb3f9b3bd3406f43931c060cf906c7c1341f09c3c0ad5639b37d9be542057afbc3a10c64c4e135a84176c513f4a19dca02c32ebbff7bc0d24cf9fcd1a1d31e4f076093acde81a04072e124a508bd9e7c67b10de2b6d4c0ae34722e42bc7643f6011a712fc9b8b42e07b9cd36771d21e4da1ad9e740d0c547ccb7886ff40f70e8c9b5c3e9ec46a1cdf21e5627d22c732ac7be758e776a143199e121f307c90be0a667090be5c0a0282924c7e45335586990dce829d13860549813ddbd2321982697a431974d97672c2568e6c03e78ed6cd170783187103766d50b9fb55b821b1263707749be1122eebd7f0cba7cb1f4889f036ccf7a18025cbac98b5df687982e6fb0827f1e79dfa775e1d13975eaadeed8f56418f53dcddb861f3ecc270855e79cec0d5a978e6cc8417cef15bb7c399c514629a5d507afe22e7b9d2a962c032f914e7b13b862fa9414133bc98144e15c6fa331aa59847849f437357ebd5dfdf31a869777cc69cd3bb78c3e02ad4539991175b319df1356b2db283fb6d3c0094fe5a252261c4328ee5ee10f3bf7084801035280d1438e92652b158395b14c2acaf4f53241fbaf967d1d9dd4159f82b777d00d89140d1ae7131a492b4afb9375b8cf60de91f1c3024771552e80ca218815c80dd944643eaa7f372826d4c3d134fd055f8ac3ee3da3598f3b82a6b599ab0eb14832283fbdaa48a87da7dd21b8b11b274e2ae7fc3051229f0cbcd1c0be2684c3ddc4a9e30f94705207e876ede10d8eadbf5795786416ea0d1b10f9c33e2a7799c7938c5925102427074aa43d311a99cf2064ace28e01b7e42921c0d99529d4f4620fa1ad681128335af1aeefd42ddf8611c3f36dbef43edeb57d7be80698405130be335dd33a1bb1faeceab1cd79e01160ce43581a755b0556afe7928560097afcae40341ddb17183cc2f738f74cadd26cacb6bb80116c04e99c214963847d957f0502ec75f22903ce48a6312e62b89304f8549e491a5a0a7305b4c55760e3c72ad0591a2e8db2811fae42cc73e80418978d4146ac02d4623c5491b10c4c354310a725a211027ba474a18ec14b9d47d70f4e4bd75eefe3b3df746f6c4e305576b00707b118ec4337b7111a05a177882af6a988ea14bb2b85529388ceba5229e11a666ce2ceff1a2c77742648452da7c59309d584e4b0a3efa61bb9230e64fd311d296b12f7dba0b446876d89fc91b44e21156b013e758015a158e962a2a140bf48d0b615d6c2cdc3658d298c5a3ab5f11c153a44abb99477b64e05006f42f6d08ac8a55290df98820492da9a7d925be68b06b55646e9c8ab3f669cd652f9d13c2777751c602e6cf421e085a16a59928a3f4fbdc413e596a4c711e594a363a839e200c97e7fc7798e41cd2b8e703354fb371c243e2e48bd0bf76250c6e4a669ad1fbf376e083520be05ce2fd27f932dce8e0d57124a9908353588011087d88434a85a9202b3140410029cc84a40af817a0afcd1358561315712c5ee90e5b4b8ba837f78cca907ca5cfcb9107a28c34e5b20ec80932d297d5deb42d4b0d1d02f7806427aec21e5c605af670f9d8e052a7e78aae1c08ef3b0abead300c0469b91b2963aa3407939c07e64e7824cec6e6e47a20c1fe2bf22ba127160a3d9df03d9a3ba2ae5ddd1bddaa24365a5cc51e063f24397c103b9e2905edd42316eadcf7aa236d8b8d13721064cbe40c0aff7d2c10aced622ac89ef69b2a8d053062c55cbf9b58ddf9e8da5f8af9ba67af8c92731cd6d6689214edc6a56782c6db8dad4759500647ce4459f8125fdffc0a883a1f161d5da41e1d64993df4022d3566fea9fcbbdf7c5cdbaa1d83eedf568f1dbebf9cff6d91f2bbbc7ac92d1989cafb8b466776fb0349f123e162296f19eabb187fd125a478a161ee2606494ae9b2857a9d1129c74bc668cb59019772ee9e9547ba25ca9964d7266fa8adb4c5196a0cb6f5d06ae0d5276b94f24f798ae7d787afd82f4d5269703a4b167226c31d2019d4d66833e766a2c99cd8078b950112eda75c2b5b5af462a714e524dbe29d27dc2513072c9ddf8025764bbe12d6785fdac2c01afdcbffa7f5fafe06d7f0b9ac81a980af129f0bae00544be7753ca5de4660bfa8ba25a1225d1c8db1f43d5d9b5194f59376d1c600b058e53886f6ffece56b967dae7c0eeec7a696cc81137e0e09d211a56eb2c3c89cbf0a97d8f71b784a1610dd4ce9c9ce88c70473ff68224c2c9660d55dfab5702040671120d1b2161b9cb3c75c70098c832cd53d6eee16d1e6fb00bae240da76b3ee475da818a16534486480072b21749ba7c08868e5c06f2c4bea9b83d9f6a8f2c2cfefae18f3f89b5393f4d3ca0220434ae5cb2266bab918b8d04c17a2b96a80a26eda564d1d26a2aac6657f07df2413df5a370fcda37da30f71c1eb121c8fe4d90cd28487dbb7a94aa57d24addf64a860ec5260928639680c9051d56a46834253b2a7d156a249b3c1d932f6f80bb0fc57a5e91f4eb0fa97e1985f846c130116e998702be2c527bc6bd58b3cd7dfb1588ced19a9c4092ae12eb0d3f88cb33262998e8a10915b0438d6f4c3bd6854c4caa82c3053506492004bd335fd54876e764362764e543af13c186f1c9c901f538a65489f4b6d5c23dafd8d3a2a946d14948408e69987710845cbe60a14d5c36a889f79576c6abba6fa03f52477db9fdba1c43500d6dba41957feabc7580bdae134ca26775257fbf7d062e261b4bba41aec04adc027794c871fe086bd1c660fcd8e36dd8d94dda8fe9ecf7d6fca3b895746391190bed21339e43a04cf5a769df6aa41025c387ef7be90118455c01759cbb362f76542704046c7a6e5a74a8cae6224de9c3983efbd590ffc84f760f1f7763fd36857daa078fc8a2f93f5dea97d704d58de84e441847c8fe077d422c93c7723765e22533dc806ae222fce5d7b970f81074817e49b794d1db7eb5d105f5ef127debaaebb69125b7fd56449dd3d50b33577baab3471a7c73999f2c3bf093fa9f8cc19d403375022e9df9704e4089d23a88bede161c2b6574fd41b4cd69145baf75e2ed0735a3962f2a055eb51a0df222bbcc6172307da6f04f1718a9e697d679dd9d8865ba1b64461a917853fcb39169d8839b22406b81ce0abc4fff2acafe40df35e7830401cea105e6832b78b301a6abd01fe1	\N
8	1	1	dev	job	gated-3xnnme	waiting	create	pending	\\x7365616c00000001892803120329f0fd09e60cde953533a9af5e44210a4fd97e918d883c66669ceb936d004e0e2b87fb409e24032224607d7c093bc160661569d2265179f2a3fe071f7c4a5f559373c3586cf0eb5990957d08a3dd555af0e5690aebf653fa7ab7831cb05c4f0786710609698eb3b762ee2b30797573c6f6e9bfd3bba104a82ed20bb0037a24935a1f01615118b652e5850aebb49f79cd41850783106ba544f6c3577d9fbda165c1402c1b	\\x7365616c00000001b776bcc2c9eea435a6ed29d066eb7ae2d2fc38446ec011b473a46c2c850c887ab5d03265bdb29b27d6fb28a13a6b5ffae4730addb37a713f89afd2df01c1b6d377e9568f23e9a654baf0831290d33dadcb257903b8f9f65860ef81c5ff44803fb39a073b22bc0f427c64147a709b08e9fd53f71ddd71b11a887859002b026ef99949a108c3b9c3f943ef225c79f0e6763ece7f84a13c177e2ffb5d91ff6f00508d6c6310c06278499a2ce4b36520f517dfc1fa0f7501ddffa9c8ac790e6c47527f49b46d061ae680346ffeeeec103a1eb3539500705e4b01eb4cb75f51e0baf7f6adeda8a358c9dbb680fea9f7a38729919bc874098eadcc069cd1770128cf89325af79a28521698dfc2c010255ce5818ecdfcd2285db6cc24b09d048b72f2207b7b1262d3f845bb8ebbd7b3eba09dd598cb981353772330290573587c2b8578606f05beadfe9a100891e83bc8b31d119c0df37f3057173c626274f6a81b861c558ef3ec7d95ce4dab344e015e45daeae241c0da1d7f8cb39ec9aff4b22c6ab17d9404b61bc4f992e406803d80874bcb5624509765351b89b6d9ddc1a74cd805e6da56ea09eef83bdee3faebd1c3a90d250a80166c92f3322a124d304132c2fffe6d3891c1314ab639af5cc7923b911b4804a977b07752b5edc811891160d454abf97d39a1f372e97355c37d60a46b2d830ac363a2be5b3a0c221ee8672cdc7f6ab2687a92cb3b7f12b891d431484c1d25c90ca5890da69d432589c9a719280e2d5804d139c1767fff1d2a16f27ad7d64f0da7754e4e5b76331f8083427e4ea36afa02a0e51ced9866f76d17e5587a20ad942b4a73969ff43bf46a71484450a8a63be9e88246cd288017f05a8d9680cf59da2b1b7d6ca43618472c78e9e3273e68334feb99fb3ea455228c2c94f75661e8776a59c26e4cd41f981d29a077168399226c0fdad7bde1675e2ac75f726d35a71ffbee4e8ac82c2ea51d63f22b877ef2aa018b31196950f6350bf67759f4e086ee5e4a0ed0f03ac9a375a7c7daf23bce669a3a39b0205c778d82dbc721e9c90074f55c6c0548846f43648332b0e8585b51c5a1ebc594312f64b7639ea4e08b1e1f0e048326ffe35db04712b760afd00b320ff6d1b290c06c05f904f492d2aa0e68d8c4a143691d51a88f0e03ccf1862d3c6ef36311c1c0c736f27d3f3b15d236b76203172b63a057d1537d372f34a377004b48659f142633275b96ce10114c1fa58061f2ef059190e25b339e21bcb1b7d03cc8386f5f4c4cd5d3cda52e235559108829ac8546bf215bd9e248b77a633c48a38c884ce9f7aef19fd96d72fae9f8cacecefb0db819e582476295b15aa1888224a77b03937a007f06bde9da43fcda08156f3f729a029a11ecb99acd946960f7b6ba71709b4b391a46a5007ff7bbf2758099fc27912ce7051ccd406c213725a8cc77dc37781cf14c9923ff552486d32b2c2cb21df5e98bd4068aef1150ca68302a301a89a3d9325f682b2ce3fd6e5be953bf714bd48c49459ea516ac07157fb707c6862d18dff324228078ff6016d62f845e4e98335f4e7be8a5d28ac83ea0df3346ffde91dee9cc8276e80da7dfb80e47eebc4c94c50499caf9a9748e4f8c9f43888776af3f48780ee6229940607b72540ecd22b9659a1bff90ca9c1516f5c711aee6fc83fdc65aae78adb08e0bc2a8284238f656e6f8e2caa4015adfe75abba904c531e1f8bd5c62af4f767287034552cbffecaa9f437f45f5f2aed881426ed60c2ab3300b27e6deeed54a7561bb3285cd096cbadb35e4e8d2ccb2d135709cb3f1e3b1d4e2805dcb23f83092959f2c45988d3362f8a10baeeee1a22c84ca7ddd4e1c62c0a9dcd538218e7d350b511dd871ea33dd01e3707c0456341df500c5591c63ef49a73d693dd2729e7a4133c0a38f5a16fc97a077613baae46af76c95252b21021f2590737952f9c7d4f6ade1c7583d4e82730ab7f963a5cbcd531b80c47aa3773f7aab18473fcf62ff6a3a0e65b5aee1178bcb0edd1eaf5dc9fd74fbc168e4cd1d4c0ff1b2b6cd56e5a24f90f6028c5b2a9471c5c376581a324378e42a1a262be6def1fb494b70ae298d53866cf965db2a31d66f8f452710b20b0998e264005ead95bb6491735a9d833584c23f04b5426f41ee06ad30240785ca6041157780552cd99c59e6f71e308700f2925b637ae63a30ab96967c763b318f2f8e59f0d8c9dfef48d2f17130022eb88ee3e01b18cb3d055a1181c156297dfe5dba84edfa0965dbc1015c534a3c1e6d3f9ae3de9122c29bcd80c294b9a5c5249d742e9c04b366176f2dcaab56f071fdad97f3ad2c18b58bd56a2fad94983b98cd50a0bce58db94cc5822b1c649d9d3837bcb1335ee13c1b34259228e4562542038f8dd7470538b36418ad254d2f	\\x7365616c0000000117abe2fbaddd6b677b84ff673e2caeb2b8c438c712aa2365b0d11e3e24e16f7b0dcfdd3036faf0d72da845cf535dca08a00b10bec28b02a3e292eb77f0570f2a21e9ca8f3ddcb95ec275de9237a43973ce4073d1577b8157bc3b7e06db204489121f6a8709e09ce87ae81dab32a5d200acefb6814f31171c3c3df48066b3191e7dde9503f275ea4a8b07df46fa399e815f9964cf331b090dea3885ca87487243507eaa129ddc9eb0a2d5a5073523f4659d567fa97ce2c8c0ba6c194e80b76356ea16b9b3dea1e5e7e11b2e8187839a31cf65517ce82891c3a20dc20f52b18c779735c10e425c8ef81b17ce6538f4618ad27f3fcec70956dd1a1b54afc40cb805e718435cf32f79ff35d0b04ebaff767838a221eff5fc46ee818237169cc1fabbeec5063f3869fcab0e1bbe809ec1537bb04c0c827beee06e8a1217c3a9ddee75c783d48352b62767d6f839b73604e26cdf6e8092ba1cd8a94392960ba46a1efd6706839e41e0e3250ec0c4abd26d6bb28c0bf718899b71a4c8f2a6403d5f449e2f08dbc6a157603aa6cab72172b4cd0146f673a9987ef71b20c113443a0cb7d663bfcbc7b51935a604a129b761ec5037aebb51fa9f98cdef8d78dfe549bf372047f8b6e92eec4925049a332a5af1715dd8d0e6ee04f41f4b88e51fc1c3ac17d8746195a387a6266134f4e5ccd3e430e8bdad505a75567a49c467a854913ff4cb5fb34779e71eb1c0bccb171a8ca0bb1366527a2572da1aceac3d7b958bfc31432492ecd96b29e6aff4f34340a9a5eacd5b4ccbfbac561fc5736ccae33e1d75b4dc3d71af24af00ef2d801e5986fbdbd063741cf75eae768e2797af86d9aa9018ab81443df99909a5b7330644fa7679958b56b8d446b033d5405c6cb0e0887e08f78426bb930c359b8f30ceade39677502553c88e637d629d366fed5e4dc3a3c42cf822636881cd75cc3adee144f95c338af3027ae7c563f5279620a75a4b9b67411875a9bbef007522b3f55bba6d8a4ad9d3341392d8fb62fb91f423a6e6353f6a2c624a7d04efc375ed7edb43e152c651ba3d6a86ba516ada62719e4e2b5416df9eaaa4cc8a46c142f5c04501eac9defacd5a034a89785b006195694868b0b47cb928757de12aabbfd2199c6adc4a5b5c75465573079045a91b234d3887ac168f30e352bf69fbf84da8d8995e7e203bd4023d685466b487cf2c18dc79a55fd39ae337bac40f5c0f4014c22736b745b59cc02256e5af463a0e15465a0c536774385a6bfc4212e0ae981d91b91540ab6d72a6c3ac7b843542de1174142e5224c1f9468b684adf97c7fda66f1555d3791e611154af49ad2e05a5b1ebfb47f765abec51af27bb8497837b9688a60668b43b98addb62edc15518466b906fef7fd238685b4b9c14dbb3a9c596a01962c6baa80f223b75bd4f7afcfb98821edb4b1a82e0c13bd4ce50467f966266bf6b99be8416321794611cb7128e338df20572393113048a7712e17dd234a8e25f7ebc623080a4407048f061096cc76dbb369937686a6af551777b074da2d78d175e2ae4584a1a95e3cccc0488d0b100fb9daff1e468d2f7b83ee1da1d948e1bcbe7fb157613ef1eb97439e1d1ec55444e74d2fd6dd987ca1f248b39ff1af10443700f3b399749580c0768537b5fd6b1d2ca74675d427c211dd57aa2bbbef8b86525aecd57adf37037cf3ba3c4eea6545fd53f0235f3215faa25703eed5fb7d6a3e739647dedc03df53e669c8b2396e11c0278f8de6fd20dfbf49d3c1efee2a77be65d6e370e73aea0acd8aae4616b3c68c53b5092da31545fd840ec7fa9b92c5add3068f63d55dc982cc7c0bb858c3696a12be7613e66ea65dcac45aaeec4990e3089b551b634e4aa80bd84dd9a499556654159594235f4edae1912ba565656105ce2871ab0336ee1f6030dc31de8f1f3351328de374b206e188454d0d4e4b36b7a6b6e3e31e834661c67727fb71c52e35889f2c0b1f756320cc27dcf28478f53e6a461e28facb307c5b34fee29610c8d2277b9a53904197fc5d6c95e524abd34921b6e600edb57f01bcc3abf163a1b2cf77ac9947516d029af191f7ea33a62b9e98d9b96c326d9f867805a5eec89fa92144f9bbf9de0c4a9fe298694db36f08db6b672d6e452cbc693147de8a97d8328ea5beab0602a0e11b76c485c0b783531085c0ab0f4d5e6db8c3d14ff44796b4ec5e953a1767aa16f000e97c2bc71c98b8d8bd84732743a6dfb12762fe6a6885d918e25cac1111cb7af6541724297614678135a0e3c973dbdee9652ee96483e6d245d81c0ca3b5ae9bbc9e67999f54f28064a3465c2550923f01801f1ca800e8c083fb76f54f96b6d45addea5f9c5a2ad7691d2c553b5651328e58ebbaa7f9d92bbd8d0cdda77c225bd523f57429b385596645c2edaed9bce40e31dbfbb253760b98f5528ca3d58cd742758f5bc96341ef1e7cb33e57261cdae050573c976e6096b8800b63006e9b85026842449ef9c34a87bb6c8cba985ea0f7742934b73b3fa397b27f13a6fcd84f4117a188809467d18dd7f4a7786e2302378ea77e0b140f42782b8275b77b56a91f80094c837867dd534c03047949d69bfd6e8e6322a21d50f2d47173d1b1dd65f2c269034e2c93a1a56c0a6f229bc8297ffc1262d158aaa926236c7e00d58c120633346cfbd3af395669e661167cd064af3e902b06cf353cb2c84bddfe225d463a51d11bb2d6f71f847486eabe454e11942a9bf417b28d1737d390acaf5a3da15101b97fec3ce6eec4dff02847f1bb93d6cf14720a0200d5abb34218d6e5fb6e7be519a343fae54586db5c97239513f423a4087d6d3e8e39521e8be21c45c815774a976dbf449b2ec1bfbe90a708febaa04ec6ed05648399511b6ea15973dfddeae36fa100ecdae187f635d70b6fb9eebb8cadcb2d3843737ed71d622a007c8ccf859d83b6040cf8539484ee00b49a3dba07f7e1cc4af6f81e5d134403499a84e4b89e9812cfcf580b148999075e97af4a38c6687cadb7dcaa611b3e4a84de3fe764a74c3b7d4a562ecc6112e06f69de6b198657ae745a74a736c0aa839cc2802ee82351980a56039fbb29a98ba82b2ab772226217b126d05e7d451e70ce08d190ecdd0f0f2bd1504159d10be4eee402fe450720ffb2b630a4ca8a1b5ef1778c1aeb90b10532e1301ecf8aeb3799f75aba0ab0dfb08c0ae4423c2ee513b89eeef33a0652ee16d16a5da508599f64ff4395edd21cd186b83b8d449fe549ddbc863ee627d1c3a89e4c8b77ded5ba4b125f4a9adc3c5f387b8ad37d4fb	\N
\.


--
-- Data for Name: subscriptions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.subscriptions (id, team, channel, events, destination, target, created_by, created_at) FROM stdin;
\.


--
-- Data for Name: team_days; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.team_days (team, day, deployments, failures, waits) FROM stdin;
demo	2027-01-02	4	0	{}
\.


--
-- Data for Name: terminal_logins; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.terminal_logins (hash, code, device, login_id, expires_at) FROM stdin;
\.


--
-- Data for Name: timeline; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.timeline (change_id, id, entry) FROM stdin;
1	1	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa9596b7df456af357fd16fc367ef8f02f7ed241cc053573740626f7bd8abc055bb2876d834070bcc10d1341f2149c52b70d739ddef798a79cebae492bb1c2ab354d0fee5bc9093b3eef731910b3fb7d74a8c423ba50665eab2a0ed0382e988bd182a4deda7e323e48a9bd39bcd594c6ea37f22abf7be2d2d57805ee37ea08f02dabcb7dca348b45a3f5c5bd64fdc3eb4e2eb233b23a60bcc2ad268b592cf1378de74c6fa75d48e6fc7b09ed23f946ed9804e79eeb36b2ef01d446535bff85aadc3b177a70819093e49493401a5e85ec893e526e0e14f9e1a4d1af24c59f8e8889fb0a331a082c8277274dd416665b0207204708816b296b2273c6bee15eb4ee2b5f6654d1b47a1bb1e78e081cb99ed5b7e5b0
1	2	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa7db0d9082abc393ca66f01c7e0715a89ead423a45595daef45986d44221670027eee78bb38c0f2605df32e25e5285d560607fb30fc068fc90790d326897e9ed12fe9e0a527df4a0991924154ed4914fcee2ed1ff56506e29d494293e76a01265569fa20a36378d1411f280c89571cc71a65364c9573c2a33b31d94679d28393cfb1543cfb83a4b0a56ec0b3161cafca920617adba8b5e8c4908918eec445d4cf59ec350dff9994347eace7749bd065c9e2fb311740ff349ee27ca01a2f97da56c99be19b8a7f4ce4a9c69040d1865561b6ed65ec9f69d1a10176e385d8f8c239a9a1d3f1627de358b20300f01bb2ba8c5d11bb573b69d23a2a122c2135ceac41214868a81df80caf5fdff8a1547c61fb59
1	3	\\x7365616c00000001311a31b3f87e722e8d46777ad70980faf29d4585fde57e56cb209b83845c6c9749ccc15f813fad04776a676c9fde782791d40743be5627f658e2a43f3ee1100699da069f5b3a2443fc64d9cde8649fc3aecc3d76d054588c32f02511d4fc8c4db0d2b9b1852aff1bcf499d23793590d117b1f3b551e9c64ea46ee001006e3b38e3e8810268db9e4f248532bfaa6dcf202f9a8645bb6ae6fc32e8ef7c9995749e2bdd2762893befea0cb56f9d5d60567f6c225af6cc8ed6de9cff1eb51aac54ef6ddc9dc00fa8e6f1e25803352cd1e0c71e31981d12c9d1035d32355f5be6994be0d351a8b93e55fd3c7b3a3a5d7c54376ca296371130bf9ba7fbdfb79b3d88ed98e64b5d234d0e49d3e31539b9cea6843302b13fb8b5b3e216890c5c32e868d6f6
1	4	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa628c76a61298bdd926c87e21d0f9238db6507ad11d01325af9657f3a049daa0a7c5a326a1bacf727db328b95d7a5f4de9fba51978d0b98685b6646f0bf73ff0f43c57c9832994ada727a2ff31593762f06e54e327c497ef32c184d48392e01d0215e500a14cd793029caaba93767cfc167377eca850de9e864c676a12419336df6edc151d0cb933da2e90bd284556bab0aba513da775e0c28efdd56bc80c29448d5318df9b7a15724d35ed9a41dcfc675000b6596ea709afee195831fb9ddf072a967b2ce33cbf5db950c56cf8624a33ac1c380dcd211c8b84db4b962c75be960f527038a19ada35b84e8f080db5ee55ec6806bde5109579ac66e42d545c28a23c0aa5119d216399d4c1f2bbcd274b49182c
2	5	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0f36c52a5d23437854b458361202a9f7eb39d7318d1d6288510b6a11ec28077ffae13236b9cf2ea87124474ea3304c68346bb94f2a2642212ed101476c884731f5e0880d08424614b401bcac44e5966623d6012fef3bee1c00a9d0cb9970bd30746a5a423b9d0f5d80262cc077798d0597914c2295220608b372a05bd55ea613a51bd6c3208b6d511eb01f73880c57686b61eeb7b484638df9a932b98cb6d5215fcd38fc40a306ac81be683302d3ae7f0a655c7762d0e166bab290e8f77f527e5deffedd029f38fd3a675c09e22ef8bd738359dca8f747bcf41e49d2f45cf36917eadc6d8b6d63ff5b0f430e6724311d7ebfed86e7564213d5a3366faad1d05a1538e63c604f5617fe0ccdadec74a17cbb692ab4ae45aa9b005d9d7518536d82c5adc6dbb48d9d47fbc2274fb80d8e0d01f30b53f7fe7f2bbf6a2852f251cab66aa2a61f758d88fdb4e3bb42a826c590f25601f7219cc7a9287fec9dbe428b58e02b56b4903a68a1cddc1239b535fd24dacc87631a249c7ff6fe2372ecffa0
2	6	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0f25d8bf57173a07e99b2dd40f6773a4c4871e0514bd3cb9f76598298608dc4a8579faa0c5e31e81460488c4a7a124bbdb056b9cc2b153eedb0a2ffd252786b2f20f0c018cbf7d60b6ec7241a189f5cc2c7c5c818b36380005bbeaccfa133bf7d3ee0572187fcad87e884d19d0017ee2ce5e1ba89ff03517d2f8f4a59a1c4463c7dc364d56f3507931190af027374946f120b46c65d933dad360b2259cbe3befe3e60c9005af3714cc61d93ff2c6e1d882c9b6f0d5c310060e0bc7d626ab6323357e411c0045a5a301794fbc0c7f3d434831f8b191768fd9a1efe9f63ba55ecdebb02122875f07ee5334b3cb1950bee6db0740c2c0ba02a934161f43f61b3a66fca82783cb78ad73b2f5f3df7b9419a03278
2	7	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0fa61e4914a2f670c908b4faa4377a244dab57e2bf2cbb256611fe11c30c1da819030f7d8cc8322f09781b95b387c80c9697c73e5c8762c7f85d33b34366357913187b2727c59004cd1783583dfd84c928aa546e9f107e56d7813f7913fc190a317f910b1bb9707ae06ad137224babd8f8486d0fd4c04099ee866aa75e00034af1b854a3e12c2376c614436409d21c596da47b03751bb8e45b6eaf25f1e2eee6dfb3cc39a55dbcbae045b7037df8f8d395f4975d1cb4ecac1362650e526f6cab4cd1eee7ad9026939cfb65dc4cb80fd5304a4f5030c07b584331b2164e630d19499261e65d0291a851b9004e161ff13ef241136c42d16d9edf0ced4fd10e4309f96435cfb30db045abd60016b056636d0683
2	8	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0ffd274e0f679b5befe77f6b60ee27e9e5f492772532a71d98b8f892896d04a097f1165c20f472710b35d8a3d968254d665e1ad533685b3197397584c48e6b792cfec8754fcbc01552cb0f04240f42d62fc6f978279d491ff5b7eca89156304c196394d420b9882372b3c95e22642a1eed13fe9b6db02d986ed7ca00277d58bc396880f319cd1a2a9d4093b3fa8ab83a699612ad564bd9997e20056a3ff08eb3e7643ff4931c4c60a1a90e5c86498d2efc2dd4d79af34771f74de46759d0aced6a7a4139987cd5d61b4e308ae9643bc889fb6dc011647184dae64fdcb4bbe616e55ac6a41644ebb1ffb799abf7d7d5e7b201b773e938e0a2c56f025fd4607841b92b3e959414a5c899145c2dd6bf4da02289887fdddc6714c0be15f34bb59f2ed3f30f88e02c7c7f6cfc93186987cc891054ebe8d0c24196e323b35f9c077f56708edcb17460fc71b4e4f4d385ed71
3	9	\\x7365616c00000001b7eab71b0d09785e9765c00163aa7747e0932ba0aa8fc2dfb423554ec2f6e8aacd8237617a2d9848a394d12ad813889b9e0bd63bd1a0a4d046aef7b789a82f4207e85f6b42121a73d4032aa6824d2f67169c700eb0c69a0c68135822f0dd94cf4e12e22704a2327d7cac36a5bcaf4e3f8214b28882daab76857fe4502bb1092d1ac9d204d1bb8475bc88350f597dda5c337938332a6367c0bbbba6ecf0bbd65af1517257f01ce64139a2d47ecb4d78edbe72494b71eefb741df275eeaab8bfb5f15c8c54ec9d76b66fa2f64024b2aee0a023086db61f46ae9337e47deb714252084420cab659629302be190aaea8bfc7e2176d1c5f88c1c9b12487be39cc5a0734490adb2875df25f2cec94d00402fb91775d64c3b23b3035469d96e84e33fcba9c9b08aa32337713c5f42374a4ebce94c8183b0ae89fb75e45b8f03b1e45c7f37126bfcfedd6c9f94bba9ab4f0efd122aed544e941cfd969cd0786e7a00bac810032194c7a6bf7684912c5fa71982b35b9ff01a06a01eef341f5b17df49df2d966b221d07de4320b0c8687a52c342
3	10	\\x7365616c00000001b7eab71b0d09785e9765c00163aa77471ef00dd3ee23e214a9d7e86de36ed013416dcd925128f02cac89c13a7c6d033001a354b65ab0f420b2857d3aef390b3f29fdd4fe30723668a19eeba25afd55306d2fe9ca60b4f2da04335fb317b40e55b9f1d78dac25583242907402376123de8ca6674df475bae23be4a80773cad99a3e9c58d9168795a338871f0574b5ed3c35f6350909383aa6165c4ab7aa12ee4a11869f3442efc91c33f16f1481a9925357de85a3b27a2c6a5365576ce7acbe95c6ad8127c71e5968f74707d03c576f5c5edfeaadfe8283a2815d8c168159739fd84602775620a887e987f998acd3e1571be04cbc9e0c57d1597a5bc0bed3e84fde50a0b2a02f9c37a61813b5546b75a5c7f34ba14af832361a4f7b65a64f46bfa8
3	11	\\x7365616c00000001b7eab71b0d09785e9765c00163aa77475b20517a8d789d23915f402a02838a2bcdd9108df72f71f2cf9b3bfe7cb54aa9d946d0acc18425a7f291e36c89e691671a090527510bffcccbc7dbc046f5a08f9eb744a2cee309b4ee9ce6455a2d68d87b77050138e830fd676a7874162c1ae9e95a4a76156d0682e93c8bbfb677a2d9854128e567478429284bf0c5404c72cf245ef332c92f71655c3edcea642a286562a5e732f0236a761bd8622e7c05634999b8cffc6e653ba7e69febb62780c1d36ba96734f66417af8dc681403be936af6841fe139b024498a763356c14219b725b92216e92e30c7a5636f890e86d9d35ca1fb80ea6b64a9875ba3293d92a7d2105afd2980161592e5fe4a5c4f8f5e962948307adf12d752b660c943e7df5c13af3
3	12	\\x7365616c00000001b7eab71b0d09785e9765c00163aa7747cffef80377e3e078b8561465d5771a6555639051676941a443c677023e85afa141112019c4c02aed174f6c5e651fb243815b3156ab7eacd46a4b06340e82e487a323caa93d282b05803b76f78117481e6de539b325785873c668e4c439bc8e91d0b08dd4a39b5c4d26a7004260fd1a132c68a410bc4e305f67f3e08612bc033193b1a0873cd5e55cf4fa6714c8a505933867f691bf496b9715077b87b93e5319054f59828f6426d3d1f9a36f5c6d66277e2930c0c44cb6a7acb84395ea5ddca9b70ee8f765704a2508477e5d72c0cae5a4458cc559dbbc4d5aab1e44a9ace8cd49ee6c8bafc73ae9f0866031b76628c6ddb9318451f7ca517522a5e2bd9dc42580a9209386a6b9f4dad6aa35e864f48e92fe55af71ac4233976986abdffaf0b48d455904882543dca51e9dce9f029a844b7279b81d3d3c2507bc213e50b509c0a819454def82826e7255f6d7475c
4	13	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c423cc81d537b4a22c96bbabf32a1ec5d483f4b45aa4017e613e21c9e55e340d8d44850e7cb15a07e3815db9cfc667d0fc85e37e6b2ce0e451fb56ad576da90eb22163049b76aa598bf344db56e6d672803b56d23b9a67652a46d615ae6cd849f3237cdeb88f1e9b8760d9fbe060a3d58c35cecc428898411b5c60875ea8cc5df269871b472a8b12ed70d660b2aa032165ff399f3e023f70ed037345f49f259cd33039123e88ae4daf0af402faf6dc9c4d02e4863c424c97152ca3bcc465aed7ee90f0dd6502271f02e9c2021232fc8655f807443e9e2612f0b662fb2921a44de3e692d97fc8ca7f4571f76e876a0d8599248d5efd2696217ab4e72faf74091294298163dbcc19f1dafb7f55eccd5bc416ed8f1f938210ff6d866b1fdc443857bc58ebbcc12327f8197fa3a7d823dbc6d4baaca6ae9e4324e92c2af7cb86401d38ea1799b71973bbdeed92cbf5439e9780ca039a31efc11008c0e60e1714a99e9a07b4abbd195723efb52065ffaea7db8cd98adfa4dfd18d3cd9103144c04176
4	14	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c44e2671246ece4ad6a64986c5ed2712bb891f1e26dc4c0326bfc04b61281e27ccdc2932df1a57185bbcaceb64171f443af9c30c676cb6a258a14a4909ebcc88b8ff16f36d6df91203bba451489d19ae318103797d51bf8f289a1e1b67d4d4bb605b020843d1db57221f78e965debfaaa455891998b18255463f220c2fe56434f56689424ec44cecf9490454e4778ec15a467151aab474c5e56c7bcbd117b27dba9bb618f2e98a1707e11f1ca97d3e00b2b84ced2428200bb8cfd4f80b626392df3bcf9850c0ef4750365069adfa77d671d554c63393eaaadc0b79e3af014a1d0d7356464bd934bf9e57b04d8c91e0a836567cab23a4bccae6d6d685006c3f007bd5dba6c0d1c531511bc5eab29ab6ac4492
4	15	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c41de18b657a96b70b80bbd8accdda4efba0260faa71abb0d0c3dba9c09bb46ab524a6fac54fd90cea40607a6ca4a9fdf330d8e1922d496bc4765654ba3aaaeef0a246976d5cb92cae310451e52d66894f81205b6282f16ac6494eff4b43abd0fdb4d7402d54676e6d7f6de05cdac49ecd787b8c375bb83fdf24d0e8573713bbe5962fbf3ad9e6bcb33a3520b18cbe6fb6ff668f5dc8c9de14215f56a04b59f54885868a7bc3fd4b63db73c8307aa9bd1b70e74978d1676fe183cdac9924ee6dc9d02132d5aedf1b1c095c026151b6867831a6f5bef6784a2600e6d30e1ce1c66bb97b7c99f50d3cb7bbd5d7fe5c903f488f451e78297326d8459d19da05f09bf3c6cb30ddee149e518ed82b072265cfedbd
4	16	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c44546063c14648a28009d74b1e82d768dbe7577b00040eace1ae8cfb91e42af68eb695f84be5bea75977f60c1d0ea8196293af1c86e8eaef481d835073588de1250aa437f5725464b96575012c47104e9f809dc614a34ff208bfe7eea4e4d43c4da6a77f475ef17873775d938ab842cc716039317ae6068a06f80ebbf9138bac6113c52432650ec938b25d073e7c9c33f0387446a25c26e258d4485bf3e960e1ceaf1088af8e8f1cdfa7add8fd8a6dd856d03b7e85d757d64d8661f1f1d33873643db061f4832e7509aafcee6cf2a4be89fac402631eb4b72c22917b935e077e55eff65dd4fff07deff4bb2cb3009d66b1517fff93f5c747eca9a74bfe4f4d068b103bb54591cfcd0910c1c53c1e2c2fd1c0c
5	17	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d8ace4c9a78f810a5e8c44354f4bbb285a6f55f0c0628b898f5c903c640ec246ba97949ffe742b99d0c9566e3224d6ad6e641e8590f1a6a78bb49c8f7d5050bd78d55884c9d51359ab64575d7d7e037f28705410fcc4b32ce771f0ca2f287e5c648b4e1d16f4cedf44e8becc26e091da4091b449331c05d3225d4917ec55e8b583578213f96c55b3023708439be1782be694c269cb5deb04713875a75e51c96f2677cb6b750cde5583f6ad2b1d6e081dc47573753570cd090864f50362843b4681eef9ffa4a5f1feaeb1dea46d4c036b3328b6bb6c498adfd593cf7579930f2d2fea2b8cd8dc065b8eba8eadb033a255101011f24deab0713a2a97ab579c3e641358ab2db5969e62f18b5abfbd22ddb00c
5	18	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d88185e3d1319a7849e84940a480d625aebee488c7d103d43d107c9e4d07b17fcd31157cb7872f9cef04791a2d2324b79423a776fd71a4d118305125be90b89c1c9a165bc426e6623d6c28340305cda1906d488caa2f063f9828ef469c7ecac32ee603ff559268b75fb2abf3d020f10efffc2aa2bcfa878c49d341218dcdf9d59558eca5ea6f48a2d72016b46fe4bad93313d412de617c1b654ffaf2e4fd66c032ca442010f3de7e55f9c9193750fa54f55749877caf1ae0a19353df47d12e8bb7862f10ae5bb7cb396930a69a8eb9c477478506c6e407a9720b6383c0b04116be62aca7305d8a92a7e5eaffee6fb1bea2d6ae13bc24f41cae3cecd86c1c43ee6ef6ed6602753c86c8a31d832ae86e3eaaa9
5	19	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d86d6c46a1d0de82175d6d917e6abeee6aa300972f500b2d04230543d459cb23ee43e7d480c7c927aa8171887842cac15e75a0dea3cc74164a17c80348eda590739bf8393af06104797e936954732833e746291c8091f96cefe6ba977ab98a4cae289ba41733ffe4853cd4ed1d825adfd797f03ccec25a734c42346d900029ac9644bace4a39e5f2be9c6fecf851f7ad7d73432c76716ae4a6e4167e7ec9ae9ae4fc2887abe27c9cd66fca41f04dbb57b3d69b6246ccc292b1a54483c098e13c9e06a0cc51f8dc4270868ee6120498820f3ffcde0e952867dd092a4946b129871aa38d5337266f0648bc1f60665cbfd652765fecfb6759f7d1bdc65f36fa5eb382e9e87a32c6c5fb94081861549255f1b621
5	20	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d8bfb5d2196e56a815eff36225d709e87e57f67dd7398f56120381b72531b1f89b3f982dbddbd682cbaf2e5612925d0bd5f1a9c3d33fd246209c5980e5968716f5a25b78f015c61b4dd9ec6c7e3afc17eca3984549bd567e5a4cf4937122bd2b8f9b397c00d8f52628930eebe9200b83bc352d51df351625bc5bd0ca8318ac79775b2cdb0512394ad743d1a4dbd474067f77d77eff56af48b2f2d028d96496518b2f113f317b995e2c1191ce7c7d6b768d2439b3644cbb503b5082d03924bac3a1aba28025a7e04bc78813b09c31fcfebb1b5c001830d75cec4b3780313275c65eb7ad149b65e4f9e6d0447b141888b6288adc83a3138958e857f1bd06de014efce97aa3d5c9f90b763f0e54399e0d40a8616f
6	21	\\x7365616c000000015641b56218e4e819750015e1418cd292e76010f30e7a46d0a4cb89ff62408c01e095573a55989abe20dc4d48a645933a2a8cf7a12df466161bd16afb51c09d558095f87bf7dd969f26fa7a3524151751685a6899ad0e8c52f29a7270c0a3323f391df25b977a5582ab6cccf6aa49f357b58d12ab0818b82bfdc7625ebf0f4a19bd515a5a528102237bc68b80228088f86ff264fbf559057c033ca0f1f5f5bdf1bf4790df8c81dfc37391fa694ee2cae9ae48ddfb866af472db0278797b870bb16097d6b8e43ff40a37f6511c7bf527e6e779cf45b58ac58f29818b96f093cbd03cfdc77dcc4a2962ed139b4cbe6799dd00789bc61ebf25853912561d0d1108b1662d05f9f292937fe1e8e0f86641361f15d4aae99e5d598c80f2a7c4c6da6a5c9f
6	22	\\x7365616c000000015641b56218e4e819750015e1418cd29235876ffbbfcee838973fbf84fd5c6f7fa3db6e9283a2b2e64c3d6ea346ec47f4cb4c901610c03f36ad2355bc6941db38ce8481e5f315b3609b9a359b4d537ad677b7736ad1c510731bdee49df147a21debfdae493cc809182396de3526c1a01a6614f6a7ddd4df41247ee39df2ebfe25de11cb6eb7454aa1e74cf72f1955009e67474d1b038760beef01da835a9633a417a7ef4304b55ee595ad177692cae0292adb1c58ce7ccc59b06266cf9edc27b656db927c8ec4ed1f6ee1904dd24df9addc74a8bec58d2a0f5e8abbd7bd493618cc33b007f98fab55befcf456f8d5f68a32e1f0a37e42c9ef130c6f2d208c4ce7235dc7487a85cbd36674b32c500c0ba8a0c7b4345da44380771e805de00f7e43ad
6	23	\\x7365616c000000015641b56218e4e819750015e1418cd2927e1666a8306d9082a2517551b1f7adb70dcfb5565df5d425f3780d8ff734961e8761d349d4481fa218a8e2e5f5823438cf4b5cd15a2fc9b4f7401c039c9f5cc6ba3e3005bdf02d57912f30a12c0e3e109baf4e943db98ccf5df2401178c5ba02595ee87fe5a8b7680c15ff287aee5ef23978e6342ec58ef97f600439e6113d71fbac8a320691569986dbd8dd576999ebda84ea1cd023a00e1601787f8d3add0dcd3a81d59133b210ee7acdeeb095057392c43123f916564b9e71c848baac9a0194ee7e20f124d6556e3730ec28919ac13f0037cd03334e69e5e5ac9a45238ceab88a2084cf8989edcab54d264823dce2e5bf1d39c7db664ce52badf119e6c52dda1b47e8993c18f6dd5576345cc956eebd
6	24	\\x7365616c000000015641b56218e4e819750015e1418cd292a1afe85f0989897ae606f7974788636e79ff507b0be7b65dae0b9436f8cb6de39a464313edcc25c2adbbf6fa20081561ceb00ecd86d94aea6e1d00e66726a48f6d03b72efa55968bb160d3fc21d75d2974d4a2091f9d4ec319354e9a42f05c2f8123c8d22cdf64af8c8daa0d64b8da722bbe9859686dbd2fd43ef11636b5d0d62c258817df6798937d1ea5952515408ec94c797dc1b7f154463d5b75eea347f93484996308289a0f084d6da10c3e70b2a51cc383b23a13aebbfca99034a861c6b550f50d9cc6f0348955304fb62814449542ed1f9d40af8562fec2c98ac24677bece3a1ccac654fddee1d481d89980535a722558b133be3e6adfa647b9bdc237650f45574bfd4b796c50c3509e1642632224
7	25	\\x7365616c000000014b1290833938649b892ca94307eaa2f0c66b3e78f8bc6cc0ba393a8a39930330fd2eee00e614fd0f915b34d610a99ea62e994b7bf17facb3fec42c70746cba4b83443e4075fbc6fe9b6b90dc5bd03cc96fb41ab7c1060e2ee594ad786786d810b771120480403bb59f8344501543012d5eaff2b6fc4033ad215cb92e808d6451829ef6acd076672c91ec199e61c1e080ac68978d1ddb171969f168335570409ee2dc91c4bd73dd161d963f990c1a79e11ba0887a33a2ccdc6eb4eb2854ab9d8b55109242ee3d0d14fc8397964df2c53d5ee3fb6c3d83483e84db6bb5aada90055a12405bb7efb109a7173c51e03b8d93ebdea930bd2e30e7bae38fda2e1b6f07f7fd0b48178cd60e4fee054195fc8aacef52e8773169dcdf077dfc9fb4b131dd207507f976285e277a61e9d31604156857e42b90e769cc93abdc4f67ae601643c78cb35e3ca3779b4bc9a010a1591e580a5008501ebcde4dfd9448282b89bb8d3bb67be13466161c3df01eb1cfe2da9eb8539eb3b1f57551a5b8076569c209a58789e8d1f7ca7d3357d64fd62c
7	26	\\x7365616c000000014b1290833938649b892ca94307eaa2f06c53412c1cab7c5c94c6446017cd165a65d97ee9f69dfa038aecdc9922f61811c63be606bbef322ba8f3cc57dfb35b5c2af204db0659011dfcc0b9ef875e1635c29416eaa7b3f9b03ae73a9385c74e51a237bac89bd84bc92e76511b7dea905a79bedb39a094cb8c061495388288814139d80dc5872211573ab47f23acd5b879c39d6be113856c4243704ba87060e0f908f39e8d7f368ce62601426a3b3bcc960d40f1affdd29c64a5ffb15945d1cb4e7b6cdc8d484736af0ca9833fb1ed4b1ccc5dd636ec9481d2206c7caf3caaadb3f566411332109986b0eeb5dded0202728391b22b5c85ae0d52b887a3131e4e18fb2abbbc1bd85eb058d6b14f62ed06415795a0a9e0a77e3d282061cda37d1545e75934d454c1fbcfc23e05f60c94320c1a8c
8	27	\\x7365616c00000001b2cce1ee6c8ea8611b9ff58e879206da6dcfc36273583e1452e69d4dd8ca79b4dbc2b65d7f03167d2a666add5dc283cf871c591c3e7168af8628e9496d32ff72b5317d9b83ffc59a1656fdd1ea3b560e957dacd9ae575d7f20b8801c3583b7afe79f1973e3cc57a06b9be6a67178b346dc93e8f55e2f5d3fc321cf9e52060889194afbcdc5bbc8a0e9c1b79f903df3787d41db31666d8f29e8b20690a5eb28a4cf6ccd9039c77aa1656a1e5bee168b0f22ec137da798e10522d3379e18c86e5e3d0d800040c4172c1b3a2a94547338d1d131d02bbc478ae5e4ef954c68af795ac8ce9b88de585c990cc1ed4c15d9bda67d9b4eb578d4b125cfcd72f381d8a4e919fb3b62a6590bebf71f94d47c04986ec25fb2193f67fc7212f430040350c83e6ab1e73e047106e7162ccd47e8d22b0aa7b1b9924c9ea01cca17c9548a2f14f59b4f0d41707d9339e1f27f63b4b6b47ffe4d0b2b8c99f70fc888d69e1ef91d6fa0bda83c5ec4d742bbd6a189f418275b6095e8713968836643d5f3e18b7b13c9d84551561ea23f149815a34646
\.


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turns (change_id, "position", cluster, budget, object) FROM stdin;
\.


--
-- Data for Name: usage_samples; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.usage_samples (cluster, at, totals) FROM stdin;
dev	2027-01-02 07:30:00+00	{"pools": {"default": {"name": "default", "room": {"cpu_mhz": 64000, "memory_mib": 65536}, "used": {"cpu_mhz": 0, "memory_mib": 0}, "nodes": 1}}, "namespaces": {}}
\.


--
-- Data for Name: versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.versions (definition_id, number, action, change_id, content, created_at, healthy_at) FROM stdin;
1	1	create	1	\\x7365616c0000000166f48d217ada32bccbb414de95fb3cdeebde3a5ad04b24693a6099dada54ada7521760ccce0917bfa0758e85797c0a3ae5610d9768dd99bd023cfc1d8adf86626331058eb9eb7f898e975a5cf8e5a40191a00e5cd2b7523f57f6942e35ae6e3b6ac5d0b073e655b6deb62d6051769f07cf7876b1fc4606f26461f817fe30315b1b07a0a945f37ece69bd2d66e724065ea34e3a2d76675683ff989ad678fbb450bcd0ff23372e6b29c5da8b2d65c5dfe316f8e168052e869fde2270409f0f6df18bf5856150d79ed43dd9827255f6283001c1e64262a8e45d9369307085894ec89ccdf5432935a1fa1094ab8f6b23ec827b095f9cd1aac1876c47ac8709d8831f7e2effda38c008206efacd5a0e31ecebf908bc1f4886ae45c4908cc9a325b7fc57459a9847ab397100dd0e7ae7f5abfc393f923746f40c0f70a1ab98b4a785232c4f1f4372d0c4975cace0a6db02dd55a3296fea5be61beb690e1e0be79e398fbc70073f690353c88c87beca4c9f6fe3f4844fa3ab9bc22299f573cb864304d617f6fd4f9fd7f22ce0f78a4849282af39ecf802c247f2a0b6a97c9e3127dc532fa9eb3ec327c49c003e2ef131a706eb3e1c0bd904d322c60eeefd7e22a5ecb6c3bb47ae5713d70543a9986f1758fa978e58598f048b9e21aa87e52ac9b83179080332bf75e88edf304e96a09468ccdbb766926229699ff38355045150c73b4c5943957e25334cb73691675bed14263d3dced97e826d052dccf03e30e6e3974e3627879350df9b562ada2c6de607b1d1bbafed290fc740f9d092f6675609c3fda5a59dc4cd97508bb4eb5ca0ef3e8b78348a27c7c8821ea50677f5c8d043e8ccdc8bdba49b4a134d6e4fd29430da1ab28367290b72b6eaa8838d4fc899d3d8a39c0f90557226b6ea9b2e32e8732fa03c8fbde4eaaa5194037c3e27c6bdf5f3713f7223fa8f30b0824e91324d3431d7f4e73ed3834384e009dcfb3fd15b0ce9d0db303898caca44a28492c6dc62383b0184b5366c8b1fcb40f31ad5e61efe6137b33172c568fb07b2480766a00997ae451adf9a4111bb383589f5453589f7d56b7cd6eac36f4d850de7582d1dffd017f876ee7468e870ea72881e5c60aae2365730229df4d33cde2ae46f03df608662aebf35829e1c31c003da0455c2316ee772aef3f154fdfee8ea23ac91008e07332e535c8c34b06e583d47baf1b298deec4414d26a7688ffeab3b7779de26eaa17e9b4a7d63d28fd9690f86c2d10c789f02e9161c00ed6c5a7e4a9567cc1bde0075c31f5de45060625a2a26cb5bc702afc085540e16c43e0f654c564fba12820e9b0c6776bb996915424a712b11c2abde3d60debb1a69406a6cc450807d1db2074fe6d4a85a594894c19e691da38bb39f4241c266ef7812e601feb038b110b2d69367ec3d9cb27722db531c5a2092622fef380bc21f316eb8ceb5c258ede9b799263d6ab6f9a75fe135f80e734dc16fa0f5d7dacf4479a1e150fe9cc1830bd223ed730cb9525cc820ae8c20f8f6eb68e471c46d5684b4e701803547b1538bbdff8837	2027-01-02 07:44:30.648708+00	\N
2	1	create	1	\\x7365616c00000001369528a16df19413be18e395e3d2eb585d04b67ce1ed17d3013235385e80bb1afbb9500accde0519a28877f63d62fc5e655c737055bd65b79562f93b811fbc00d64ca4d81cec11a2224f5210806e006b10f2c01fe5603e4a9c869963e420666d9ae3e92cc8cc8a7b6304c66be40d5f645f5a8cc534b4dcf4650d3b091451585e93e273db95bda39c7604529cbea89d2a62436b5637a2379762e4ff37848809aef794b5d23e08e34566ae167301b9e398867fef34a4c361007fdd2fd83a3ca998b6acc426a1373143a77eb4e5398899becc0de1ec0a6b5c2ae43d352335ce82f6ef3a503b1cba962d254ea8736b55f7e050e84a3ae8a39d11f83895b5d3f5396f244e5e08e499f294e8048c999b0f6c8a0ae92de2f42baea8cd6722d4ddce7975a5b3936dbdcf9eafe0a539c01614da757059ed07b98403311a75013aa51bdc9818253eeb7cba7dd10ef9b640e16d3b3e0cecb25f0531ac9d61e844494214d5e8e68c3f91263a8aff2d425dd92cfcc421a07821e359fc9835acf5f31fe8f784aa6eedf50f9c79ed20d1db503e4cfbd780a8e22bd47755c32baba4f188bf8c12eb1a3ffd2910740b2538bc81756ff307dd2e52cc8f433dbdefeed89ec2776ae2936034b018696a51551158ac41368ee0f8ab50c479c18274ab4b6d51e0d215f57cddf1a2cde00413bc2b0d024c31e17be438a3d70d8c238eb81a04f48c7d9de351ffda0dc77771b87602a9813aa23f0a54ced0a7f13890d9bfa74e4e3683eed2f6a82d23fab802f04fb83e9c67656beb9adeddce505ce4a4934eab004c651713725a5c6d91e275425524f71da39f9145ed19e0292b963aea29050c2d6f7ec2b0521d128d0ae0697d32d48f29db4fe5d5219056a901ca9f9c3a949ff9f49f8cc36a43110b1eeaa1a172cc2e22d28a904cc8bf09bbb9a1b64b224ff1dacb1163	2027-01-02 07:44:30.648708+00	\N
3	1	create	1	\\x7365616c000000014ccc8fe7b8e6f5778f34714c471bc5eb69e75bd59d03aa49097bcc7beeacad95b42376e96fd97f92d8a521cc11dd4443b1bfc0891c5e53cc346d4173819ee5b97262cff2c8aad1cb123271a1701a23a2ebdde8b7cc3293cd058dd6b68f30d84cf99d5458f654163cbe5fc130481b2a487cd4bb6de77373040d67f31a0bf642da85903c3ae68ff128b107cc4d1d7f35b2b3869c8621aeecc057ffcedcb82d7df8515d3ebd47e4e50e6088a519501fd0852e57f5e4c1bcb0f24638835a2ae13d7a4e43a24840cb208120066c7c561bbfb077ebf5566a5f44a77e610bb5f2e3612cf78e7514e302918d0497a76ea1fc75f0d8bf62231c74d238ef2565613bbc75d0487cf7a64676ab3e0fe788fb2371ac8c2dd11a	2027-01-02 07:44:30.657941+00	\N
4	1	create	1	\\x7365616c000000012c88fc2e6ed7126e42455e7459763ab920637cbe02815c88012320f120566a696864b9cb87cec5f78b47791948f7aadcc7ac71e5077f08d751062d1348241446e47f2dfeed5ee2e876e6bdc4257f99a0928007c027d7c0f309d6b0ab4357374561d623249b0f22a0c5b2c8e2b39d23117021f7530eca4b75dbad1679ece366206b5e4b6a70f69253e1899a796de230dbe74b73332d4431eee1fb750d751cc4c54d7844e4fd734edeab1e1e525e441351488dff8cab103271e5152320ddcdf99bbe21d631af9e91f542569fe35dd0777eaf02e6430fe253f7348b7813fa24e4bae252755521acfb42544c4c5aadf2a231968ddd8a802349d468710b3feb395261ec36aba718104de4f11211555ca5cf8a8cb82f	2027-01-02 07:44:30.657941+00	\N
5	1	create	1	\\x7365616c00000001ddd3910fb5c2caae7678052673638f1fbf9685c4c6dad9103cbb4ab879c49ff3ebeb97494407798836c814263403c2df218bf65d44678614d0d9e95037ae6525eb7b1674f926f539b3fe1f3e6b4821f23c7e2cdaf9ab60ac5da40bd1c6c31d839fba117fdd88584831ced82455a00a49790473bd79156f0b227432c6fdd41132f0f7dd0e7e9819f28656c793276eb8cf23288ec18d745fa87ee985f6ece7c80232755e993f914b96ba54bbe821a5be43629bcbf2e7356b3e18c8aae29f77a9aa1ef85cc804c5991d524de206588d5c329f3bec557322862079a9cd5083b0af3ca0539b673f5007070547048a90e311f9ec37108c64681756b5250b76c91c0bcd547c1ae246f95b33a1f10b17f21b78f15b3f7ed10ca430160b	2027-01-02 07:44:30.657941+00	\N
6	1	create	2	\\x7365616c00000001b08475f97863d80e1adc10acf031b900ba46475cb229d6b5349eebda14f2e54b3a9298e4c5f4718eca82c22a6727455e8f8cb5cdc885c7e04235e34de5ea3c271d9ac8971b76f442808a5f745583d7597a064fe6ddbfb8000558a1f44448d9c0e1af1e72858d4a02c9a4750752a580544da240e06eecbc7ce85c220b45ee6e5a6f9686480f385028609b1cc59337c311d43864341d027c83d68b32ad6f672ff6769cc5dd4978c175ca3efd5dc7a62980b432fca6534f800ad7ffba8b2aca918417da99a781d18adaaa660bde8f34f5b0601147d61090cb7571f8982f36df71fb1d2342127ac223b71f03b0661c2808a4cdde161dbc89c63ffb10d37d14f1d9af26e90ace0dcf7388b13746ba950cf475c5fcaddf51fffc39055db4a4224da17707984c37d9acc75503bc77e88065d9702dadb1aeedc5f2f1f9b49f70c826316275d0e7e2b55e88345118d4a37e5e80add78f56ff7b975c606b91672e6f880a7e9fd6cffd7d66914bb310b07567aaacc8b297c950e6cd0cdd59293a466c611abac1e7f915b5cb6a9566aec22888364584104f33bfb5445603d102b418356e61c580254b3769897ce460b14cd54f6423f4ce31c988fbfefdb8ea03a397ec86a08b18d06abb84c2db2157fe894125881e20a43afdd4aa5f3cecfa3db54118845e139346c70ecacc5ddfc1856dcd13b1604172750d8cfeef9d2cef39ae3848cba7d279ff2d4c58ee058f2987f33dbf85ac78da1be2aa668b9423955ab8ce55615572c45296434d8f314070e651584b83be1a9b50b9c13ca3db1d6a6a85eecb0ed0e7546a909851cd7425363bc230dba6ddfe199fc15ee4224f4334a2beb0249d5272b3deab3939e77bad919da18fab5524eeefac4a5168a3adaf2644ad30e560808925da8d4fb8821f0666bfca5352fbc0a0007e1c0c97827ee6b8544c4f00c7fbbe97100d7ded73e02cca259556dd7d2d16477cb959cf0a23ba55936cdc90a55f92c0dc08554146f1edadc2929199dfa6e4c47bf802ae716bea9d3f0a01bc461d1fcd0baec22a6bad72055f806686b19c3975ba130abe1550c7578d4e3c496b618f1f592041f5c2ddd322313b2c5a726b67609d1fe798105f0bff3646079cc41545cd4b6394771a898638ffacc42add7dd734a311f56391bd50f50aa1fde89ffc98ea367780382498a531682773e507d2b9c950e39e1f3b183c4741d81cc85aa234c18377b2a45b0e44aeea93c5bed81b2df877cf756be9d9306bedf28102eaffd464f066e310abfcccb7204bdbc5bf9174bc3649d53716f9d7b6331f3618d3eaeb74e10b6d6d29be6b488a5ab2b9cf563b02443b3af842bc772792b7d7e0d7a3071fa6ff5080402bb427c951f2b8470ea9b487eae5ad05d08fd0ca6e9c771b54c620ffbda0bd21e832c44b271a06501eb48aaf25d04ed1c97d0f06cb3398cafeac72f2e3d728055da421fda3a3da372030b4a7d4c91686728bfff0309b336d935b47aac20b17f71e7e69c69ea29bb5fcdf4c2e5a02d44f878a278aa069e817f1d1076b02efdeef15fecf8ad3237eb1d68e1296e875616c74ed47695abb7e24426c042e434704c23245156c3bf6bb776ba0d57b8bc4aca80878748ff6ce5636fe2bd57822f5f00ceb849065a021a7eaf8944f9530c3ce3c5f33aa344cf616c3bff4b725f58361f588a3912573156304e49f1f0b4ec33d9f427c165e0f43e2e8aa6d6292dba94d526f40d7bf90815d19ba2827ff4bb5b4a72174218f7ea66dd3c688e15fc6288e64eb51782214b5ec70de8390abad4097f1c01bb6064b0168b6b1421306616e6693e93a7f90296d1d830e4a6f1ecbb7eb10b0bb275aab2770b50ddd96f830a462d10e4b87151c0ed5c8f24c877eaefc3f1afa7b8e6d0c5927d50fdbf9c6de17073c87afd043129155aebb8fe8c497cf1a7ba19211b5103ebb3da418231202bffecf95ee8c55785885f6ae2c661b667d6271847dfef80d2b85c006adfb204ca8dfe1afca523839e8ec82e4e1bbd87bb78fd3391de65931469c5f9c0f54bb6856a404c9dfaaa848d27e43f4a0a496154a87c833644e16025b8dad361220603a43e771becced3d83611201a2f8f7da88c9a6f92e072dc53402c7254052f5cda979c3663d59aeae14141bc57353512058c038d03eed1d928c6d4e4cef86132fd5ab56f3d7470eeff4a4c4c99113a2eec58a6af21c5ac08dcfb5343b69b74227bae3c4efc62642664bc6f264b554915dee9c30eb3137e32cd6741e0d8c629a9fd048c3dc5c6e16232dc1ea551d4a9a7dcc63e79af5d13f12826582c4287bf27c3d479b864d8650ee2591704891eafd4bb3d7326f8f16137df2bec3201fc08e1786e39b4fb3be9e7ee4e46672acedcc6ee8ac8a6c29fe3a1dd4edfcdbf89142558e02f2a358575666ffcb8ff4665e0b6cfb2ae29659e3acdd2a71a723f2a2279c3f626c35461640c2c7ef3d19e54b032a18be1393d4c9b591883edb2c43d0642ba6e2d441429380386ca9300b8c335d1150f896a1a5840b0ee37bed3699b817e181e40716defca7e1a322a864836e6a3ff31a072513d69ee824e062c31d25abec8c9852aeb137257098dcee125b8d5d4d8b8798b9718e3f89a73db36ce90cf8c9677411795c0d600a9bf192114cbd44456cbcfe09e05ea34c39b1051ca0465f5496d8582e979d3344686a97d90f4b5a4b9134136845e4e1512beb471ef6b1eeaf0894468bdbda0c0c8584bdc655968d6cd1190ee7fa42fb3353d302b3bd7ee9ff76f4d5c1e1a5da470b2cc5d9b384e4f9ad532fb79a14d6a8eb6c3d80f98b89721c3d06928e901eb9a09d1db9d5c3af92ddd11d3c2bd712076fffa2f3e02ea9827480dc21204619b1380f47d88b665165181d92b86cbd914800ed2b80ac4799dc58b2feb174e62cf54ddb5069f1e257fefdf121209e1c03553d92192d0c257d523a844e0d3a90a12aeade9dcb61eb7e115145eb8c4101125fb7e119fc7b36ac88190f58de530df34173d860e8824be7bc32c55fee74dc386c500f84da88d5b2cda8dbc05ecc1b4dd5fe90da78e2ded2bd1f834774c68de004d843d57f54d2289ad34f8d151f0336816ad3ecdb4e1b98a01be741aa55a9211d0d70f4debfc8151a3d7fccaf598010a00a17e440d541085ee02644fd43f3a4e50ab141adcb6f73292338a17b9d75a0c76e2c28fd208c600063d0831d9db363773f1a69e400e989d5d38864929858e470e9a8c1a11d70177fbde5f9509d6cff3950529206799909a9616653a29d0b3c673d2095c921b83bfe089ec825911022167e5c6c75a38736ac1718d4d2ccf9073647900a03737b11f4b2201bf615db46cc1f265591fc95ac1eaf25e28a5b8236bd947ff6b9790cb3e83ec19da6f50111d41a08a839437afdb924ced528f1093b14e85d66318d9e0a909df22fa48a9a2600338726b48c7995c7636934cdfd09d0c9cdad6924d9f47bc36a0f525961cd2662df84308afa39956784e2e852f02c3982f31745012eff867e9c732eea9490257dbb70a3d07e975712a07e34406d033c33050a54af8331112f5c21f8b71e8644473dbb8d96844f4e1e509ec597ff70bc50fda8763538f30a8a85c861d6fb8464cd14491b4132e08ce632aa05c3737c27a20246c31b127e63f2fcb416754621ca503e5efb7c810556c932243e7d5b0fc12e71fc07d43be848b62492b342d4f639d89c3ca4bd8521fa7f54c1d9f658a0abb2ce8e580d7358c453991fc8f0355b66eb4a4e48729bde310a1da4d0729db014936a95d36c1841f5ab44a94ea0e25ffa0a6f353162b974003503181f37d71ca0cf86bc640d928e7b14ec0289bb3c1c7f1328a69f57c1180f9e6d7a7fefecf884245d3a76f7c8cb50324321aec3b7c39e7fd457cff06aadd13326b4e821cacef575a5f6128069d75eb4e46728c4be559612ae90fb07ef675bd047d726d3c916907aec9838f252c6950639effe059ca1e0ec32fbc07909c39e9e186877c9e4207733a4d3c0954680542d2bd1728def0d0f98d3b629ab4e298cac133eea2adf1199e8224ba8a603848bba343319f16d4f571b0eb239b10b7e521c36f1958aadb4333775d74be956317199adf6ae5af1e59ffa8da47bfe8c1b90ce	2027-01-02 07:44:30.697895+00	2027-01-02 07:44:30.701406+00
6	2	update	3	\\x7365616c00000001b08475f97863d80e1adc10acf031b9000222ab1e79fbb487f4223933d99a3588c96f3a32145bc008fbc252023f0f1585185b43209ac3099806e70872ada52c72c5cbaa444881c8760327efe43f04a322ed9906d58fa67ea933aa4944cb5820db8887a1776910d3d4161724215af91ba89f38f2314f3864780b150a06e9f6a5c4bde2f29dbfd4db63b13392d7b1030fb9c959bbd8a1b8eb4b1091de1c325bf54e61e4d549fca30ecd0998464863c624b5317319a9d8237cfdb54d2647049d727e73329d42bb040896921cce6ae16a5ff60b2e30bef9cd20f580b7bf4680ac57960abb4f5b843542b019b5fc1b74f0d13651a898cab3d605c5127a55b4658adb25c1b462e39c290071dbcf1f1af3543c0ae3845c907047e3cb7aa06c5056f0d45050c3a5af2f2c502a427b0073e53d7c1826bb8b21ac9987806261e7028282f68b4edce5f174c3ae6d966472dafab74034e578b7e7bab9ef826f726b2cd28b9a97bf7e95110b2fbeedb9e26dc9a8440765b3692adaa9486bbb234755049466e583bf637374234d34368e11f3d932798b05aaa9f5ae4319962041a180db5cf37de4cd0f0c7a4a3ab5a0d1f3f71c53c8559cd72ca6423f7819f2e3c12be3afe462a980dcb38b4aa93bb4cba07261889b176f083c158c155ce9956be3ecc9d3cb6c812d9f1cae82447448e6ec153b36e2222c4e4c6241a247362c73062e09f030d671e779512820f67f8c4a7f09291bc0f9197a40fc68c0965c11a3d9514c7488b696dca59c0da52009fa7070bd8d59eef14944ebc6193030d2ebaf028b9b094da2b189c3699e2b625fcd02eb7e3f8970c45c65249ffbcfeb348d722e0566274f506273191a26071be8512002082b7af3ba3bafbbc01fcaf405af886e20d0ba7f5fd451f11c4c5883944a5a03888deca33010dc2f034d5ea656e3c3ee541e649cf405dd3fd4f320877331fdfc309c4a306a8143046b1b39b94c19c6c1761787bbca410eb9fcc0bc1c030f02fd6c110ea888df121d7d3f73f939868ec685207948e7287a1b3dd638dc8d999046923ae6bfdf6fd51c604abd5e8ad07da3a9b595003fe8391ca9e19807fc7cd491a1eb27278e155de575cfbf7fd8a73805833c5cd98229ebc71440cb353724ebc95b64a045e209e06dde2f6c43816eb7d13b3e70583d244858573f85794aa4639743d5ebaa69e728d58f54a9408a563694c7524e54960a8c1164e0f755cb7b0e72d850df0ca66e1e0524f27ce30512fd459ec5d9f5589cd4df8ac87b9095e4ea11261ed3d28a852eb10eb6e8b034eca4b76b0fe2aa2a259b9cf5c67c90ab834b35abf524a2104316e6e00486c814262e28932f7aae63b16b7d6642ddf696e7ce8bfd2b4b63c8d9ee0c30631de1d199ef495cb30d2972703ee9f873222c4f8752c2ea5b2ff83e945c2f478a868f1ac4ea031779382dad3b9f1b6e25252c994bb838f6766f8a5259d70db518ab24073bcf7a8373ca33bea3fa7cdc16feae0eb1df6fc9b19b56c855ed10d310bb3476438e19ec8b2226f7967213b0bf61410250b45c2a7d76c3c409a6915ff0a346ca9f962b7d3e0aa313fb227103445d32282298ab4d75500322914a3502c43184eaf5c47ebf98c068728a625175fcfdf49f01cdc561013e590966c981a1ae9fa1572ea78bf959db45b737f6edfeac37b36f1c96fbb115f643ba0efaf5fd5e41725a9983f38fc2e95f30fafa926cb6a9e3c15539b7942e73e53f51d27f28ae412779182160aaff9523b51b6f79b65a5da5dba7bddb5bb2b45649198839ac550a09289f8a54916e747175621df857fdcd71d427d823d8075ee25dcb36245d7c0489f0cb967a3fff30da1499b1af5f6c7466d1328aec53bf8ddf66313cc71b5f1ccabe60515926c9e0796c9ce97b94096afb22426075076d5cd0202d3b20d4eee36bfcd5de3d0bf1be35eb0fae8a9cb93905f45067f15d305252a5d21de7420fcd88f2da439f6d7b9433beddeef3b41baa0a75a7fbc0448af49b3972480dd96e92246c67ddbfb63b6305a30bf72cd9ead7c1512694962634c0876af19cf4262d5531f3210bb64397340a607fb82d5fcc3d23961f7ddc7cb3619d73da020378f56f75efd82184e18d6371489bf935b33abad35744bbe9dd1d88a94f3a92d5fff7953dd88f691f41df2cdab00ab307af097ab427a9fe6b0965723d07d55510c486ba7f67ab23e44aedb1c4b53a4c01243871a608d4bfaf635594a5e65da480f81ecc3d22ba13884931b2934481ee8cc552719b6ec237cbffabafb152bb3106952a12173d59f40fa4b6674454773c27f390d0b205b2a965a7889221d2722b461efacedcdd945f7a3d73bc1e9c999efd7a5db3fc1b3d68a6b92e48a4c37bbb21bc3c4fc4345511efa1efc4b73e2eabeda28bedfb0884a8d680c064922f8ae2f5b9fd159b2a51e095bc67e213327471507a7ad328e4a2ed85f5ee188a88e3e285ec1e4308a9f48de20974e736a24671a57d31e9c45cfd4569dffb37689e0640a7d9dc9f093a81b673309babb6045e98cf470ed13e899620e3864efa5892ab5e6e041742fefad169d985be2eccc27040f4df1ef4f98d5c01d3dc967078d294180883d48482aa9e1c95a722272b5c4307d5d46423247b78d4ec6a887239d962834de876c5daa58faa534edb8536ec0de078fe6aed3e8e3c4aa7cd5e7d43a86a0923f0c437949befa7d59c5612296a8fcdd49bdd56dc2633814f0f2d05ad3400640f82ab897d7e6bddf8a911ed416c67706bc35b48ea33d91e52169392e4b58431544fa37fbc32fb6c917049c8ec0b31594608c3954488e13e0dad846e781c40ae7206f59e0bc9c25aaebbad2b4dc59b14ccf7e82a8d08c61d1ed69b9bcdff4c711eca5f55295030ef2e28642f37b01495b1c1d66c8951846aff4682e1b2c447f72273d063363b790aa5dad4b115165d2690f138740d065c5e053f5bf9ddafe4417b823039cbb755b85499e3c415a920725a83a5bafff8f3be6f43874fbc349c691470251fdf41c838e002950b17c9ac55e11438c9917894936da44228cd4a689013593958d0557f70bc10c6f52cb3bd7591b77ac8c35e21374f3078200894140a0e5111ade82cdb11ed7905ea2366603ac94d033c22d685dd9c7c39cb53ba47a58f12c510f03d8e3c825b9461c419903f217a4f272e6a47c699ad4ce14a4a6b2c76d1a25ad0e43903ee72371217e2459adaf33d617f89e8b0522104d110a54ca431d148084c0c941cbea4f8f4f1646be6f9629c80cfb44176dce3edb003b8339befb4c0ecb2c9b2e062fa17bb6fe657c7778e5d010c43d220b0bb4c20867e8aa26b5b1a4fb5dcd595c0ebc70b9c32b81418d5a9d7641432015847f076a6ed177e41874d3bd0578d0e0010c0dee26f63e812bf101cc38a3b5963774305942c5becec4e0276679a413ccf386c0c9200933c635b66c99e174c86343175cdcc44c2f92163e07763d50ca655f4bebc79625fec7b448b9fbcde4b90bcf05d2d7057861e16a234c2b0af562627a0ecad40d93b6785d082af7e9941fb41ec9494fa58a819bc2feba642573b6f27cf934daf286a1ff6c47250253e14e20b8c14a5133ebad7f238170f49348e4e9710048e6a7d0c6645e984c3308346b1ed1aef70db7067d0d09d697d01efd0ce1affa279eae13c3bf5807430095a3531bbbbfdffd4d8b1c807b6c141c809f67024910327519d4a9ecff00e910e05bcb0b266aef586f266c97ec5c01083416793012a42a9eb21facba7bb8d73b054bd42b2c839e638166443812922e66fecd23daaa08ffd346c833ef59283ec6b2646e98feeb19bdc54b7b70f9dcf5dcaf439a5d99c44d80c61f3853f07e20f552612be545d33ca58cb1b2ec22154712e4adfa158f1a5353445a8ec948a84b851dbeced82dc83acab64f46ad0f85edf816d872e4993b7d57bed597cd91951d5f7734cc8261e83fae07f9f966c5ee45b56673c4fda2bc94071f84a07a4d5b88274ea82e49382f19662124d808a64ae7a2750f5062497907e0249a722e1f3f18b0467b7e63479db0249d2c84dd198462036860f225cc6eeb6def8d3a39a0303831dec2a4e7a025227a3a969f3f4dcd29b81bd10c2eab7dacd1ed38c0359	2027-01-02 07:44:30.726061+00	2027-01-02 07:44:30.72972+00
8	1	create	4	\\x7365616c00000001392333ca4d2106f38b0449e2baa85c2dd28180bf14f8cce1272f8b4a0d957ed70a64c13f3a934888cd06cd363a3a69e4b283ec4513305b602ef1cd4ab3ab44cc4f6cc7b06a070f4630560693e0a22186ca89a14c3dd7cde6ed4bf90eeb26256800d7bec72a07c7a6d5d4150ddfc17f499c73e7947e7969a1e52a5bbdc7dfbd81e29cc87b512ea908156e1af104317fad9b3a5fa9fa63a961169e072d6101b5d560400291aad19dce9d6fc60408deac44f34ec3dabe86fae9e847c5f81632f1100ecde662362797816bb7908239e81a555f4db0ffcc60f80e65e49d37540149406c7081d4817ceeea660a014ed647cb2eac6f962d7be8eb28eee340b70179ad95d33be26434b57a69332ede7a94f7f59f724359ba5d443cde2744ab84e2c4fb620255c2574ece58de88a13b6895d6f6609e4fd9f18324e19d4090512402ae927a660d530d39cb181c74d4c0b40cfcbea7159e6f67	2027-01-02 07:44:30.750226+00	\N
9	1	create	4	\\x7365616c000000013e8ba779be7d1421655932f8f301c4d1be72f2583d75e27fc92fd5589fc5a10855980b5bd378270d3c0d2217c9eb6f5901b7fdadbe113f41289dc9121195f199cdf7e3513c095eb7e51b72b5245656a1857d2a232136b7bc0c65eb86654fbf646f342f8eeabebcd798baae019b4448a732d80f0b5b941977aa7e0cb43ab2d03cbfaf69ad88352ba10c4bc928c6311091faa4b7106cab4da15d18d2550aa887738bc410ad25282782341146ad301cc7b2ba2d73cc43c4988ae219aa5ae7d4253f9252fba2efb055277018a566a24eadadce1a3555afd59f4452805a4e6e059b932e774e722fa233e681e78d956301afc02aed3ae112bfc5e05094caa84f66986c24d15c4f6d3d995181eb0bdb36d4d26d762a7f2c64bfa898356569d348b50ea77c8e9cd47dcd4f8c1c5771db53b6e540af04f275525c62a4e03a23e1680691a5e6a4e5759ab5b43d35ab4d0ca492b63ef223431899b89b259978db443ef2c2774be1b1da0fb622e154d1c96181e249c266d1a01d03da14b773ac6902a14c8f788a13f83d258d89fb95d3d6424e308dcaee6e73d48887e06b84140197ac40adc8b1389788cdb24588abb920aacafc09ec4d9e53c87398a8d65eb050835ed0744da669e361fae440e8c8014b506e2b5e8001ff14ed59d8430fd3b9120a4afd22b643f9d50953c95ac829738fd28c7c74d3a759ad1bbdd3b449973bbb4a783279678d36157f6626b04e8ccb42c551b6623f850364665d5328510cf2f9449dca5482d2fb7294794cec76fb25634092c2bb93f4648bf065187fbf8a51529bfdf23045641c44547b1f39c2cfddb8082e498bdc623631f15fb8812e942a4d74244b648d7e2ef569d32df51156ba233cce82ae551a02bd4e456c5dcd46c63de47c884fec11986da42f856d756b4018828d4e8250e182e133973c635c95a53adfbab110d6ef4c54cca615c21552f0cdc239a0d23bea327f562c79ceb99b1b03cb5aefa1674a3aa904bc7b0e320bf422b7e6502c5ee9d0afa214154dfc08c6af6f7575c4982c4021b0a868a76eea57776d39e8efdf9193668a020b19137c0dbde6f6becbed65c6f667bc97c744093443595bb7113ad34fb685b9e60378d498b22991de1abe26159f570b0c33d356396235e1cf1b0525aac46b8278df6a65aadcbf6d089c8a97c2291dc12da77feeac9867408e27d0de823a99be66b77663ed997dad03d5932d06d025c73f0a1c5df52ccddca9a98c3ab4d6faae4ddb92d946c6669da5ebdddd81be41f749f354de68c2026e51e94c1b7ee898cd89572cd12303a06fdd33078e6e978bb37f6f6966cc188cd5881e0366feb6edce13d476a40f5b1363d5793ea118136e8e5651517ed6fd4966aa7e3c40d8964ba33bc9e200b7484221dd2c08fe34179254fa46e8d7d8588d7e2a87af5021c992a880366f675da159be90392f0f2adfc4b95a7a2e0c4cfbdb72713ce0eacf0014734f4365d0e1c778efba1e460a9c2431ad29cbb7a8525e9d60f9c53183aa91896d00e26ab3b26ebc1eb2f0605725867c22ffb9a9db55c29b5ac2661c1bd0f382750e4512e0ccd1782f9682445cdb3274f2a3e5ac2485485f1cebe2f158bd4c226882151908df5c6f1aa6ef65d68cd2d32048750f331635a91307eb2454b7d587d8ba5905667342725e2c6ae5e340c1439fbc6fc4dcd3108c238e3849eee244e2d2fd24d5eec5c1c38a06aee1f50f65b45056893d7b2857d283bb8b08693730c21d777f4969e3497a119903a5b2a8323da024c980617aa768d1f97d0c0bc48c939475d1e221a39c0b492da688ce7ed5717000394c69c1af1aab8894a42a72bccaba1ab4bacba72a9196f8bbc5c4b58321f5801e04321bc4f42546294d43d854dfc86b12db2797e299f008af67fd77429b445076a06d9607dc28d88945e48ef39a8aa7bde49302dfb76dee7e218fc2f15b6b7a7610b923ccd0b0e7b3af08a27b15e17628698ae03382d3eac71b57b058a0df2ba696f1edcc1e27171d35a4801b142b62ce4894e85e7754dc77c3045c51eef62ec6892d2dd36b0a33069d23548658d37facf15e8fe80a2938c26a3bf14dc1167b78dbb69fc2481f00d9dfd7c193512a3df4d1f81d97a4d07b91c058c15083dcc1afe3d521ceaf40471e1162d7212d8929d36968dc02ac265f596664f4fb9ea18c6b068ce4d5945c1edee1bc0ba087d58777ae88a05d1a758b07cd6a5ebecc60f33bd2583fc7b7756bc4c3c29fab490d636e58deba4f00d2ab0c61ec044b9f6a4ff40a3d7a53c1ffafb74cf58772d9800e8e7ba28ddfd728e5a4f3fa2bc3082cd6bca0f8c608ac4d24e0bf33d70981df8910f51a563efcc2f836613b65e54c6c54425f1d51f1909e057662df9e22f47a8c371578699f2bc9e3a0b0f91e015322f7e955da8d4bc9665a28d5bbca3394546cb25b6930fb57094ffec8eaeb3acf53bba3a5b58c219116660c3eb09f25c2e95122b493d6b9d5015cf393d7a1196c22f7736429389869ddb6432bf428311377d26f0143475b12421c476cb7c93dadc1d8ea60c2cf93af4ef7e8cfd882069753d97b04774c808d451377af2134fdcbba8dd4556dc7d3e88b6a1918e125e29398d6b8c87883e8945c80c251e1653f7a22229a70e551e1f1626e1c6aab6134ee8e4943be60e1949024c4890e0308b02f5bca56d91485b55b4d9225b981138a503f66d658c6e28e1bbbe83c5841cd81a5fdc2285825a9e3ec4d7beb2a921e75e5bb57e3951f4b388a39a11968e0707d4c5794597a2f4cadc02fd511b3136457d37b74b7c17be561a3e8325602953b94cff1e13774dd722726ae220032181efdc82eaa03cae825db5c420de9f537190a131180d8a53d4ede5dca315ffc1710a3e2d61f5c4b9c448fba0acb3ebe5c26584ace87f905116ccf8cd432887f6f2aa2d7c065ecb0345dc6ec184d14a3e709131e0166a07514f707a77ceb953162a11613b01adbaa81a52f87d7dcb249ae4683518bc159501593bebee2f3fa287d9919a596da2df938a9c451fbe51bde889095615e259eb7e1ec2f228fc59bd28e7a80bd0b2cec0e6b8fda16275efe354ee63df5b8b00345d0e624fa9c568f2683efb928b7c17302eda73f3a6bb7678a72434891f988d42768e65f09dc620d21c82d2c4ba32319d9ef57f29e3859f487fa29be3595aaa48337d3a89561b5895d15aebd9575d37c9c31fcf9ea1584e92ba47f7f3ebcbb0d770c0d006816203a0774fff1ab7187b0e0c42fc6ec5f7106056e9f14770d721b4cb2f22b83c071186874132faa0496b6a41475a4921940ae1a0e8b727112c6874705394ae0916ad188785a578b405fdbc27b49a9819466b1d09fbb69baa1d0e27498ff469586007b579027cf6e0ad0064443ba6e1cc2dd4b1c640e1e32d54117df858ca4f5de2b39568346f1e2a5d66af5a22d43cc2137425bce4f8884c385e6d918786bfddf8599a674f11853512bb63d49a67d1c34665d07276dcc21e1d6a5d86a7d6233cf344add75d2b9c97ab501ef14ea76b225e09fe1d9fb7165e445b203fa858dc36f1cefdcc76e887b1bec46637b69de8860fdec1b66fee80655b2ab45a221e3452612eb4a57a35cc6641d1ea6f2d9ed3eb816fc1118e0cd40d89a8c345e1f2507e456b7bcfcdf9c7b9787c0dcbc65aefabb94a959ac8a15f20a914d68ae4cbba7a21abc17cf9dd433141a5e25912cb7f7cf4fc7f74b6b64481ed6d9942f0114d0c742	2027-01-02 07:44:30.755604+00	2027-01-02 07:44:30.757506+00
6	3	purge	5	\\x7365616c00000001b08475f97863d80e1adc10acf031b900d125019752b7934d39f4bee8c021910dc02e7de81383d7412f0b2ca4bbe2	2027-01-02 07:44:30.782892+00	\N
11	1	create	6	\\x7365616c0000000166c540b4dc5ab45ed6e7802c076846d2cb3b35db636eb3712173427ad97d10921a340f5b97fe8749b100d4ab434e3516c7ee423b2ff34ff60f48a2c49e807eb19c1710cf1db79f5ebe471420a51352b2c232ebf4f9a32cdc1ebd79c79f0cf5e9276284dbe38f79cfa3bcd844fe182b3840e8d19303d6f7ab6a473885e592f918dbad81ef54fb7de12d0d1b02434a12b14c6f2a4a36b1c664236c53a1c7a43dd6947b9c655c1233af61f38cc87a468d718e9005936d51aa7b371d72453733d26d21149490cc71fb8bc605208219bfedf254c65bef367d40d303a8d194f3d88ad008de370120583ddb468ceb02244c5eaf5b6c0e9afec3de1041ac6b8e368aedcb8f4d0b525aeb05d886a83b5456e1e53fda8d181dfc106d3512c95b1afe613f68a224aca13ce1e9e42e39d1f12561cb515b00b828358f0076adcdb1d531bc05c8bfa14f49834b8a0345a0b986017e8c79bea7b6a7196e6d07a167cde2	2027-01-02 07:44:30.800528+00	\N
\.


--
-- Data for Name: watches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.watches (cluster, seen_at, problem) FROM stdin;
dev	2027-01-02 07:44:30.624134+00	
\.


--
-- Name: changes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.changes_id_seq', 8, true);


--
-- Name: credentials_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.credentials_id_seq', 6, true);


--
-- Name: definitions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.definitions_id_seq', 11, true);


--
-- Name: deliveries_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.deliveries_id_seq', 1, false);


--
-- Name: goose_db_version_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.goose_db_version_id_seq', 10, true);


--
-- Name: keys_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.keys_id_seq', 3, true);


--
-- Name: subscriptions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.subscriptions_id_seq', 1, false);


--
-- Name: timeline_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.timeline_id_seq', 27, true);


--
-- Name: audit_checkpoints audit_checkpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_checkpoints
    ADD CONSTRAINT audit_checkpoints_pkey PRIMARY KEY (seq, hash);


--
-- Name: audit_events audit_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_events
    ADD CONSTRAINT audit_events_pkey PRIMARY KEY (seq);


--
-- Name: changes changes_idempotency_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_idempotency_key_key UNIQUE (idempotency_key);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);


--
-- Name: credentials credentials_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_hash_key UNIQUE (hash);


--
-- Name: credentials credentials_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);


--
-- Name: definitions definitions_cluster_kind_namespace_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.definitions
    ADD CONSTRAINT definitions_cluster_kind_namespace_name_key UNIQUE (cluster, kind, namespace, name);


--
-- Name: definitions definitions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.definitions
    ADD CONSTRAINT definitions_pkey PRIMARY KEY (id);


--
-- Name: deliveries deliveries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);


--
-- Name: drifts drifts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.drifts
    ADD CONSTRAINT drifts_pkey PRIMARY KEY (definition_id);


--
-- Name: goose_db_version goose_db_version_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);


--
-- Name: keys keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (id);


--
-- Name: locks locks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.locks
    ADD CONSTRAINT locks_pkey PRIMARY KEY (object);


--
-- Name: people people_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);


--
-- Name: shortage_marks shortage_marks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shortage_marks
    ADD CONSTRAINT shortage_marks_pkey PRIMARY KEY (cluster);


--
-- Name: shortages shortages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shortages
    ADD CONSTRAINT shortages_pkey PRIMARY KEY (cluster, namespace, job);


--
-- Name: steps steps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (change_id, plan, "position");


--
-- Name: subscriptions subscriptions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (id);


--
-- Name: team_days team_days_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.team_days
    ADD CONSTRAINT team_days_pkey PRIMARY KEY (team, day);


--
-- Name: terminal_logins terminal_logins_code_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.terminal_logins
    ADD CONSTRAINT terminal_logins_code_key UNIQUE (code);


--
-- Name: terminal_logins terminal_logins_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.terminal_logins
    ADD CONSTRAINT terminal_logins_pkey PRIMARY KEY (hash);


--
-- Name: timeline timeline_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.timeline
    ADD CONSTRAINT timeline_pkey PRIMARY KEY (change_id, id);


--
-- Name: turns turns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (change_id, "position");


--
-- Name: usage_samples usage_samples_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.usage_samples
    ADD CONSTRAINT usage_samples_pkey PRIMARY KEY (cluster, at);


--
-- Name: versions versions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_pkey PRIMARY KEY (definition_id, number);


--
-- Name: watches watches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.watches
    ADD CONSTRAINT watches_pkey PRIMARY KEY (cluster);


--
-- Name: audit_events_action_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_action_seq_idx ON public.audit_events USING btree (action, seq);


--
-- Name: audit_events_actor_id_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_actor_id_seq_idx ON public.audit_events USING btree (actor_id, seq);


--
-- Name: audit_events_actor_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_actor_seq_idx ON public.audit_events USING btree (actor, seq);


--
-- Name: audit_events_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_at_idx ON public.audit_events USING btree (at);


--
-- Name: audit_events_change_id_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_change_id_seq_idx ON public.audit_events USING btree (change_id, seq);


--
-- Name: audit_events_cluster_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_cluster_seq_idx ON public.audit_events USING btree (cluster, seq);


--
-- Name: audit_events_kind_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_kind_seq_idx ON public.audit_events USING btree (kind, seq);


--
-- Name: audit_events_name_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_name_seq_idx ON public.audit_events USING btree (name, seq);


--
-- Name: audit_events_namespace_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_namespace_seq_idx ON public.audit_events USING btree (namespace, seq);


--
-- Name: audit_events_outcome_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_outcome_seq_idx ON public.audit_events USING btree (outcome, seq) WHERE (outcome <> 'ok'::text);


--
-- Name: audit_events_team_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_team_seq_idx ON public.audit_events USING btree (team, seq);


--
-- Name: audit_events_team_seq_idx1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_team_seq_idx1 ON public.audit_events USING btree (team, seq) WHERE (outcome <> 'ok'::text);


--
-- Name: changes_audiences_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_audiences_idx ON public.changes USING gin (audiences);


--
-- Name: changes_authors_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_authors_idx ON public.changes USING gin (authors jsonb_path_ops);


--
-- Name: changes_expr_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_expr_idx ON public.changes USING btree (((submitter ->> 'id'::text))) WHERE (state = ANY (ARRAY['planning'::text, 'review'::text, 'approved'::text, 'applying'::text]));


--
-- Name: changes_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_id_idx ON public.changes USING btree (id) WHERE review_owed;


--
-- Name: changes_run_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_run_at_idx ON public.changes USING btree (run_at) WHERE (run_at IS NOT NULL);


--
-- Name: changes_state_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_state_id_idx ON public.changes USING btree (state, id);


--
-- Name: credentials_person_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX credentials_person_id_idx ON public.credentials USING btree (person_id);


--
-- Name: definitions_audience_name_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_audience_name_id_idx ON public.definitions USING btree (audience, name, id);


--
-- Name: definitions_fingerprint_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_fingerprint_idx ON public.definitions USING btree (fingerprint);


--
-- Name: definitions_kind_name_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_kind_name_id_idx ON public.definitions USING btree (kind, name, id);


--
-- Name: definitions_name_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_name_id_idx ON public.definitions USING btree (name, id);


--
-- Name: definitions_template_name_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_template_name_id_idx ON public.definitions USING btree (template, name, id) WHERE (template <> ''::text);


--
-- Name: definitions_updated_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_updated_at_idx ON public.definitions USING btree (updated_at);


--
-- Name: deliveries_subscription_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_subscription_id_id_idx ON public.deliveries USING btree (subscription_id, id);


--
-- Name: deliveries_subscription_id_next_at_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_subscription_id_next_at_id_idx ON public.deliveries USING btree (subscription_id, next_at, id) WHERE (next_at IS NOT NULL);


--
-- Name: deliveries_updated_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_updated_at_idx ON public.deliveries USING btree (updated_at) WHERE (next_at IS NULL);


--
-- Name: drifts_definition_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX drifts_definition_id_idx ON public.drifts USING btree (definition_id) WHERE (state <> ''::text);


--
-- Name: drifts_heal_after_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX drifts_heal_after_idx ON public.drifts USING btree (heal_after) WHERE heals;


--
-- Name: locks_change_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX locks_change_id_idx ON public.locks USING btree (change_id);


--
-- Name: people_groups_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX people_groups_idx ON public.people USING gin (groups);


--
-- Name: people_handles_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX people_handles_idx ON public.people USING gin (handles);


--
-- Name: people_name_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX people_name_id_idx ON public.people USING btree (name, id);


--
-- Name: subscriptions_team_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX subscriptions_team_idx ON public.subscriptions USING btree (team);


--
-- Name: terminal_logins_expires_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX terminal_logins_expires_at_idx ON public.terminal_logins USING btree (expires_at);


--
-- Name: audit_checkpoints append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_checkpoints FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_audit_edit();


--
-- Name: audit_events append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_audit_edit();


--
-- Name: credentials credentials_person_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id);


--
-- Name: definitions definitions_change_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.definitions
    ADD CONSTRAINT definitions_change_id_fkey FOREIGN KEY (change_id) REFERENCES public.changes(id);


--
-- Name: deliveries deliveries_subscription_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_subscription_id_fkey FOREIGN KEY (subscription_id) REFERENCES public.subscriptions(id) ON DELETE CASCADE;


--
-- Name: drifts drifts_definition_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.drifts
    ADD CONSTRAINT drifts_definition_id_fkey FOREIGN KEY (definition_id) REFERENCES public.definitions(id);


--
-- Name: drifts drifts_heal_change_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.drifts
    ADD CONSTRAINT drifts_heal_change_fkey FOREIGN KEY (heal_change) REFERENCES public.changes(id);


--
-- Name: locks locks_change_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.locks
    ADD CONSTRAINT locks_change_id_fkey FOREIGN KEY (change_id) REFERENCES public.changes(id);


--
-- Name: steps steps_change_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.steps
    ADD CONSTRAINT steps_change_id_fkey FOREIGN KEY (change_id) REFERENCES public.changes(id);


--
-- Name: terminal_logins terminal_logins_login_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.terminal_logins
    ADD CONSTRAINT terminal_logins_login_id_fkey FOREIGN KEY (login_id) REFERENCES public.credentials(id) ON DELETE CASCADE;


--
-- Name: timeline timeline_change_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.timeline
    ADD CONSTRAINT timeline_change_id_fkey FOREIGN KEY (change_id) REFERENCES public.changes(id);


--
-- Name: turns turns_change_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_change_id_fkey FOREIGN KEY (change_id) REFERENCES public.changes(id);


--
-- Name: versions versions_change_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_change_id_fkey FOREIGN KEY (change_id) REFERENCES public.changes(id);


--
-- Name: versions versions_definition_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_definition_id_fkey FOREIGN KEY (definition_id) REFERENCES public.definitions(id);


--
-- PostgreSQL database dump complete
--


