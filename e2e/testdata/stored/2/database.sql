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
-- Name: pg_trgm; Type: EXTENSION; Schema: -; Owner: -
--

CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;


--
-- Name: EXTENSION pg_trgm; Type: COMMENT; Schema: -; Owner: -
--

COMMENT ON EXTENSION pg_trgm IS 'text similarity measurement and index searching based on trigrams';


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
ALTER TABLE ONLY public.steps ALTER COLUMN forecast SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.steps ALTER COLUMN shown SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.steps ALTER COLUMN content SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.steps ALTER COLUMN progress SET STORAGE EXTERNAL;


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
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY public.versions ALTER COLUMN content SET STORAGE EXTERNAL;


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
4	ac05ffcd2562673ae647d29cacbda26f331bcc8a293652622869afbdc109b842	{"checkpoint":{"first":1,"seq":4,"hash":"ac05ffcd2562673ae647d29cacbda26f331bcc8a293652622869afbdc109b842","at":"2027-01-02T10:39:10Z"},"signature":"yBX4xEPOn3XQkepkeKFGnJ1NJk6MPDFM0Jj1LUxMnrD8kKA1d7mllLsoLNcYOnLm3rXF2aqCRP5hdJzc9UQPBQ=="}
62	104edeedba944cc3a1b79e70a690e5cb99030fba2616ab8e5d8132bb1f53e344	{"checkpoint":{"first":1,"seq":62,"hash":"104edeedba944cc3a1b79e70a690e5cb99030fba2616ab8e5d8132bb1f53e344","at":"2027-01-02T10:39:11Z"},"signature":"372GchWnSKc3DJM2oX1IemesbO6MD8w6RK7B7I6B/w7UvJpF27gxF/9IDIF4/lNrz53g+54SrZac0ayc67OcCQ=="}
\.


--
-- Data for Name: audit_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_events (seq, at, actor_id, actor, action, outcome, team, cluster, kind, namespace, name, change_id, detail, prev, hash) FROM stdin;
1	2027-01-02 10:39:10.616266+00	serai	Serai	server.start	ok						0	{"admin_approvals":0,"admin_groups":["serai-admins"],"approval_ttl":"168h0m0s","auditor_groups":["serai-auditors"],"clusters":["dev"]}		5f87840df135f44403e76a4479658cc8d4b71af7b0e2d81d49a739d5e5966648
2	2027-01-02 10:39:10.622006+00	serai	Serai	token.create	ok			token		demo	0		5f87840df135f44403e76a4479658cc8d4b71af7b0e2d81d49a739d5e5966648	17b0012a5cc0c5c6ffe9c1a46698de8750bf8ead2cb3f2fc3b67e061efc224a3
3	2027-01-02 10:39:10.632405+00	serai	Serai	token.create	ok			token		demo-ci	0		17b0012a5cc0c5c6ffe9c1a46698de8750bf8ead2cb3f2fc3b67e061efc224a3	bc895cee3d90fe49eaa504989269ec845cb455839aaf4ffea832e25aa19e72e7
4	2027-01-02 10:39:10.636282+00	serai	Serai	token.create	ok			token		demo	0		bc895cee3d90fe49eaa504989269ec845cb455839aaf4ffea832e25aa19e72e7	ac05ffcd2562673ae647d29cacbda26f331bcc8a293652622869afbdc109b842
5	2027-01-02 10:39:10.648795+00	serai	Serai	token.create	ok			token		demo	0		ac05ffcd2562673ae647d29cacbda26f331bcc8a293652622869afbdc109b842	1c4267d544263b90937ffa740c19339160050cf1f9c205b7f245af431160f616
6	2027-01-02 10:39:10.653021+00	serai	Serai	token.create	ok			token		demo	0		1c4267d544263b90937ffa740c19339160050cf1f9c205b7f245af431160f616	6849fd07e5cac1d3426ace68d50fe289b970c572e365932843018aa94fe8f9c5
7	2027-01-02 10:39:10.654126+00	serai	Serai	token.create	ok			token		demo	0		6849fd07e5cac1d3426ace68d50fe289b970c572e365932843018aa94fe8f9c5	40025175a5f9d814656201c30347fe74439f9238722e3c99116cd719c347c3ef
8	2027-01-02 10:39:10.66572+00	person:admin	admin	change.submit	ok	demo		team		demo	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009","revision":1,"state":"approved"}	40025175a5f9d814656201c30347fe74439f9238722e3c99116cd719c347c3ef	c6c0279362108682705d77c6dd87e1621c9aa5d2f4cddc8235443ddbcc5e1a79
9	2027-01-02 10:39:10.66572+00	person:admin	admin	change.submit	ok	other		team		other	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009","revision":1,"state":"approved"}	c6c0279362108682705d77c6dd87e1621c9aa5d2f4cddc8235443ddbcc5e1a79	9311ced93c52596793d3a5b31ffdf0841ff3d42a48ea73fb38f6f4c9fe69edec
10	2027-01-02 10:39:10.66572+00	person:admin	admin	change.submit	ok		dev	namespace		gated-itzez7	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009","revision":1,"state":"approved"}	9311ced93c52596793d3a5b31ffdf0841ff3d42a48ea73fb38f6f4c9fe69edec	ceb9cec419e789673a4337318aab78dd10e708ceb06ff8d0c07e49f1cd09b68b
11	2027-01-02 10:39:10.66572+00	person:admin	admin	change.submit	ok		dev	namespace		other-itzez7	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009","revision":1,"state":"approved"}	ceb9cec419e789673a4337318aab78dd10e708ceb06ff8d0c07e49f1cd09b68b	43199f0100a56b4918c5d36235256a3330a9c29ac7752f30a1e185ddf4be2cff
12	2027-01-02 10:39:10.66572+00	person:admin	admin	change.submit	ok		dev	namespace		sandbox-itzez7	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009","revision":1,"state":"approved"}	43199f0100a56b4918c5d36235256a3330a9c29ac7752f30a1e185ddf4be2cff	86c3e399b8a3b9f0b92ee6ae2b192b5947f9a3ef556362568d78f57585804f43
13	2027-01-02 10:39:10.678282+00	serai	Serai	change.applying	ok	demo		team		demo	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009","rules":null}	86c3e399b8a3b9f0b92ee6ae2b192b5947f9a3ef556362568d78f57585804f43	d2d8ce0f1a72e2bbf133a4d85798189a900bd7fde4ba87b036263e7b64bf9099
14	2027-01-02 10:39:10.678282+00	serai	Serai	change.applying	ok	other		team		other	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009","rules":null}	d2d8ce0f1a72e2bbf133a4d85798189a900bd7fde4ba87b036263e7b64bf9099	4ac40764e99e62493d9883c46b548099c292227402767350cbfc39b5c36c21c5
15	2027-01-02 10:39:10.678282+00	serai	Serai	change.applying	ok		dev	namespace		gated-itzez7	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009","rules":null}	4ac40764e99e62493d9883c46b548099c292227402767350cbfc39b5c36c21c5	3071cf0c6376f32609e76d815f73ff0811715a9a2f5274b0f9b16a614a155414
16	2027-01-02 10:39:10.678282+00	serai	Serai	change.applying	ok		dev	namespace		other-itzez7	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009","rules":null}	3071cf0c6376f32609e76d815f73ff0811715a9a2f5274b0f9b16a614a155414	ca1c6418d89447c18eafefbb5741ea420e3577c15286bbbbe206dc021f808ce5
17	2027-01-02 10:39:10.678282+00	serai	Serai	change.applying	ok		dev	namespace		sandbox-itzez7	1	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009","rules":null}	ca1c6418d89447c18eafefbb5741ea420e3577c15286bbbbe206dc021f808ce5	6513aaf26a308decd363fa26ec7ee1bdf1b27a0ba36147e82903fa3105b3f9de
18	2027-01-02 10:39:10.684785+00	serai	Serai	step.create	ok	demo		team		demo	1	{"for":["admin"]}	6513aaf26a308decd363fa26ec7ee1bdf1b27a0ba36147e82903fa3105b3f9de	8376e33a8cc1d8f73c34e29943190f8583bb6e16138c67d825d34a21c07d5522
19	2027-01-02 10:39:10.684785+00	serai	Serai	step.create	ok	other		team		other	1	{"for":["admin"]}	8376e33a8cc1d8f73c34e29943190f8583bb6e16138c67d825d34a21c07d5522	658889a196b3375bac448bb6234b4b971c9a3b5d18cff00c4571cb0e6fdd9457
20	2027-01-02 10:39:10.691298+00	serai	Serai	step.create	ok		dev	namespace		gated-itzez7	1	{"for":["admin"]}	658889a196b3375bac448bb6234b4b971c9a3b5d18cff00c4571cb0e6fdd9457	180c0c5fb86f04d7e64205a2543d5066c1b6c3ecd1cb452597a04cc7914f5843
21	2027-01-02 10:39:10.691298+00	serai	Serai	step.create	ok		dev	namespace		other-itzez7	1	{"for":["admin"]}	180c0c5fb86f04d7e64205a2543d5066c1b6c3ecd1cb452597a04cc7914f5843	56e9ca483ff55896a48a92258b4c03451676efb275963d888a6208f4d6a56312
22	2027-01-02 10:39:10.691298+00	serai	Serai	step.create	ok		dev	namespace		sandbox-itzez7	1	{"for":["admin"]}	56e9ca483ff55896a48a92258b4c03451676efb275963d888a6208f4d6a56312	c3f8fc5862b9e3d7e5033e51fc15c47be0f027f15806bbfbebf2a892498d5245
23	2027-01-02 10:39:10.691298+00	serai	Serai	change.watching	ok	demo		team		demo	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009"}	c3f8fc5862b9e3d7e5033e51fc15c47be0f027f15806bbfbebf2a892498d5245	5883cbf309e7d18f316ac1e817424b2d7e7fd7c90c9a37209a5e496ac833894e
24	2027-01-02 10:39:10.691298+00	serai	Serai	change.watching	ok	other		team		other	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009"}	5883cbf309e7d18f316ac1e817424b2d7e7fd7c90c9a37209a5e496ac833894e	90174da54f24a9ab184a4372db3992b640de569d206e539951407269e2f2e64b
25	2027-01-02 10:39:10.691298+00	serai	Serai	change.watching	ok		dev	namespace		gated-itzez7	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009"}	90174da54f24a9ab184a4372db3992b640de569d206e539951407269e2f2e64b	9285cbd0bd485b39272d94f860791a941eaf29cdfd6916c511b2d08b4f734999
26	2027-01-02 10:39:10.691298+00	serai	Serai	change.watching	ok		dev	namespace		other-itzez7	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009"}	9285cbd0bd485b39272d94f860791a941eaf29cdfd6916c511b2d08b4f734999	5fc91d969f6bf2e5438d8456c6b0744dc8cd9af2e548805ad816acb924fd2fdb
27	2027-01-02 10:39:10.691298+00	serai	Serai	change.watching	ok		dev	namespace		sandbox-itzez7	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009"}	5fc91d969f6bf2e5438d8456c6b0744dc8cd9af2e548805ad816acb924fd2fdb	72f6c5a54e31723ac22dab5357555d28532c6bc6ff8c4204411fbcc781fe0e5f
28	2027-01-02 10:39:10.691298+00	serai	Serai	change.succeeded	ok	demo		team		demo	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009"}	72f6c5a54e31723ac22dab5357555d28532c6bc6ff8c4204411fbcc781fe0e5f	663740b5393a424d923294a8a9200fd6a7ec9ceab8b1d8b786c2737c2ea760e6
29	2027-01-02 10:39:10.691298+00	serai	Serai	change.succeeded	ok	other		team		other	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009"}	663740b5393a424d923294a8a9200fd6a7ec9ceab8b1d8b786c2737c2ea760e6	18800ac6a530e0005f07786600344e48c207669698293ebb6e92ed09467adf10
30	2027-01-02 10:39:10.691298+00	serai	Serai	change.succeeded	ok		dev	namespace		gated-itzez7	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009"}	18800ac6a530e0005f07786600344e48c207669698293ebb6e92ed09467adf10	2d1b0c58339c65a7bd5ae51e7c6c3757b095db5a81107a366de33cd6807e4631
31	2027-01-02 10:39:10.691298+00	serai	Serai	change.succeeded	ok		dev	namespace		other-itzez7	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009"}	2d1b0c58339c65a7bd5ae51e7c6c3757b095db5a81107a366de33cd6807e4631	ddc08e45dbd474915f89b46e03a23482e7648a6447a1e6c429e8a3e12f98cb2f
32	2027-01-02 10:39:10.691298+00	serai	Serai	change.succeeded	ok		dev	namespace		sandbox-itzez7	1	{"digest":"v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009"}	ddc08e45dbd474915f89b46e03a23482e7648a6447a1e6c429e8a3e12f98cb2f	94a058e16e410cf139f5a18118123caab52e54e24b42e1dcf443a03f338fa01c
33	2027-01-02 10:39:10.707957+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	sandbox-itzez7	chatty	2	{"digest":"v1:15f476905374f5192f004881fd3a795198f025af10fcfda4c73be55e1855f6af","revision":1,"state":"approved"}	94a058e16e410cf139f5a18118123caab52e54e24b42e1dcf443a03f338fa01c	041fc0d314e87d68e30271bd3920b6b31b3a2dd7233aa1760d2779f2169da2db
34	2027-01-02 10:39:10.71488+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-itzez7	chatty	2	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:15f476905374f5192f004881fd3a795198f025af10fcfda4c73be55e1855f6af","rules":null}	041fc0d314e87d68e30271bd3920b6b31b3a2dd7233aa1760d2779f2169da2db	e0ac572d6ad833148eeb21a991f40100f124613cf065e89df674cba5f2dfeff9
35	2027-01-02 10:39:10.72118+00	serai	Serai	step.create	ok	demo	dev	job	sandbox-itzez7	chatty	2	{"for":["demo-ci (token)","submitter"]}	e0ac572d6ad833148eeb21a991f40100f124613cf065e89df674cba5f2dfeff9	a5137e5398053d63eb2f2e975f179f8aa36ae85a3a9742d67af1dddfe9856ad5
36	2027-01-02 10:39:10.72118+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-itzez7	chatty	2	{"digest":"v1:15f476905374f5192f004881fd3a795198f025af10fcfda4c73be55e1855f6af"}	a5137e5398053d63eb2f2e975f179f8aa36ae85a3a9742d67af1dddfe9856ad5	9f5c1d4471d23b6bbad419201bc956d7a3287f5acad626df66986d7fd8c348cf
37	2027-01-02 10:39:10.724808+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-itzez7	chatty	2	{"digest":"v1:15f476905374f5192f004881fd3a795198f025af10fcfda4c73be55e1855f6af"}	9f5c1d4471d23b6bbad419201bc956d7a3287f5acad626df66986d7fd8c348cf	659e9a4e3ab8d0ade1a3a534beffbd6a03be39645df608510afa58aed504626e
38	2027-01-02 10:39:10.734308+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	sandbox-itzez7	chatty	3	{"digest":"v1:b79dfd39c904eb3a3bf4a12c74a997fcaab9b24e0c5efab5937b460e9268ab7f","revision":1,"state":"approved"}	659e9a4e3ab8d0ade1a3a534beffbd6a03be39645df608510afa58aed504626e	c8134cb0fcb69cbae2bf5c0d68a9bd7503ea2e94ea0caa6797a4d800703940c4
39	2027-01-02 10:39:10.738864+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-itzez7	chatty	3	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:b79dfd39c904eb3a3bf4a12c74a997fcaab9b24e0c5efab5937b460e9268ab7f","rules":null}	c8134cb0fcb69cbae2bf5c0d68a9bd7503ea2e94ea0caa6797a4d800703940c4	85457ea1d664689b2aadde2a55a60dacc017b6615c77fdba1cb91d2584000b27
40	2027-01-02 10:39:10.743637+00	serai	Serai	step.update	ok	demo	dev	job	sandbox-itzez7	chatty	3	{"for":["demo-ci (token)","submitter"],"paths":["TaskGroups[main].Tasks[idle].Env.DB_PASSWORD","TaskGroups[main].Tasks[idle].Templates[secrets/app.env].EmbeddedTmpl"]}	85457ea1d664689b2aadde2a55a60dacc017b6615c77fdba1cb91d2584000b27	5102024472c83ee8a2c2385a35dc8688d42563e7ae0efe665c70663d1d39d942
41	2027-01-02 10:39:10.743637+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-itzez7	chatty	3	{"digest":"v1:b79dfd39c904eb3a3bf4a12c74a997fcaab9b24e0c5efab5937b460e9268ab7f"}	5102024472c83ee8a2c2385a35dc8688d42563e7ae0efe665c70663d1d39d942	8a8efc2d22499a64d9c8c862b185a34beb991b195d768d268d6b6aa07f3cab39
42	2027-01-02 10:39:10.746612+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-itzez7	chatty	3	{"digest":"v1:b79dfd39c904eb3a3bf4a12c74a997fcaab9b24e0c5efab5937b460e9268ab7f"}	8a8efc2d22499a64d9c8c862b185a34beb991b195d768d268d6b6aa07f3cab39	95fa450bc83fbd94bd2296fd7ac10265b054fc6dbea5bebb3c66e1b22db54ce1
43	2027-01-02 10:39:10.755945+00	token:2	demo-ci (token)	change.submit	ok	demo	dev		sandbox-itzez7		4	{"digest":"v1:abd09cc370a13035d4cedbb83d0a7def3a413a92a80ee1fd485fed5de3c3ac50","revision":1,"state":"approved"}	95fa450bc83fbd94bd2296fd7ac10265b054fc6dbea5bebb3c66e1b22db54ce1	190c096abcd4cae41f191fd07b3269fd815ce5a1ad5aea00577feffe7bfa0d0b
62	2027-01-02 10:39:11.635786+00	person:auditor	auditor	audit.export	ok						0	{"chain":true,"format":"jsonl"}	cc0240dc3775d8809b63cf7132e47d96157189ba76d2fc1d3e4f61876437426b	104edeedba944cc3a1b79e70a690e5cb99030fba2616ab8e5d8132bb1f53e344
44	2027-01-02 10:39:10.762618+00	serai	Serai	change.applying	ok	demo	dev		sandbox-itzez7		4	{"approvals":[],"authors":[{"id":"token:2","name":"demo-ci (token)"},{"id":"person:submitter","name":"submitter"}],"digest":"v1:abd09cc370a13035d4cedbb83d0a7def3a413a92a80ee1fd485fed5de3c3ac50","rules":null}	190c096abcd4cae41f191fd07b3269fd815ce5a1ad5aea00577feffe7bfa0d0b	68c8443450a176861d8e6a8bd2f34ef5f3b57dfbcba4622766ed1db554592151
45	2027-01-02 10:39:10.768709+00	serai	Serai	step.create	ok	demo	dev	variable	sandbox-itzez7	settings	4	{"for":["demo-ci (token)","submitter"]}	68c8443450a176861d8e6a8bd2f34ef5f3b57dfbcba4622766ed1db554592151	8d0d9164207e41b5ccde1227476726b46704fdcd0178b7d4dfe59583c7eef361
46	2027-01-02 10:39:10.774603+00	serai	Serai	step.create	ok	demo	dev	job	sandbox-itzez7	web	4	{"for":["demo-ci (token)","submitter"]}	8d0d9164207e41b5ccde1227476726b46704fdcd0178b7d4dfe59583c7eef361	f2c3a8765d08f84f247965197f46539463f5d6ff8c70a0c106a4a479a376acf9
47	2027-01-02 10:39:10.774603+00	serai	Serai	change.watching	ok	demo	dev		sandbox-itzez7		4	{"digest":"v1:abd09cc370a13035d4cedbb83d0a7def3a413a92a80ee1fd485fed5de3c3ac50"}	f2c3a8765d08f84f247965197f46539463f5d6ff8c70a0c106a4a479a376acf9	e21ae6e726071d60768e15b34fac6f8a44e7974acce5e9ee17ea1df66ecda767
48	2027-01-02 10:39:10.777131+00	serai	Serai	change.succeeded	ok	demo	dev		sandbox-itzez7		4	{"digest":"v1:abd09cc370a13035d4cedbb83d0a7def3a413a92a80ee1fd485fed5de3c3ac50"}	e21ae6e726071d60768e15b34fac6f8a44e7974acce5e9ee17ea1df66ecda767	aaa6ae21a4f0d886d85acd8c281e239cdfdd267003d7b55b9f456049d90a8e4d
49	2027-01-02 10:39:10.785628+00	person:submitter	submitter	change.submit	ok	demo	dev	job	sandbox-itzez7	chatty	5	{"digest":"v1:8fabd011639e34657b6e39321e298032a932485b6359d86872a3d78e6fd0fba7","revision":1,"state":"approved"}	aaa6ae21a4f0d886d85acd8c281e239cdfdd267003d7b55b9f456049d90a8e4d	779e8d677e2f23448294e9153f0eeb4b48287eb67d79e51f939d044f2250fc0a
50	2027-01-02 10:39:10.790957+00	serai	Serai	change.applying	ok	demo	dev	job	sandbox-itzez7	chatty	5	{"approvals":[],"authors":[{"id":"person:submitter","name":"submitter"}],"digest":"v1:8fabd011639e34657b6e39321e298032a932485b6359d86872a3d78e6fd0fba7","rules":null}	779e8d677e2f23448294e9153f0eeb4b48287eb67d79e51f939d044f2250fc0a	a797712e9b99d3bccb1a3845f5249049d857f5fcc9a4faf9e34dc507b57df0d6
51	2027-01-02 10:39:10.79924+00	serai	Serai	step.purge	ok	demo	dev	job	sandbox-itzez7	chatty	5	{"for":["submitter"]}	a797712e9b99d3bccb1a3845f5249049d857f5fcc9a4faf9e34dc507b57df0d6	cc8b30faa261a91bec61cb53fe6f580e88f7247c33e7290c6c24f87f12b5c399
52	2027-01-02 10:39:10.79924+00	serai	Serai	change.watching	ok	demo	dev	job	sandbox-itzez7	chatty	5	{"digest":"v1:8fabd011639e34657b6e39321e298032a932485b6359d86872a3d78e6fd0fba7"}	cc8b30faa261a91bec61cb53fe6f580e88f7247c33e7290c6c24f87f12b5c399	6631dcd481bb09a5d408f1f4533df941df43faecc9142d9268bb3a31d1abbc02
53	2027-01-02 10:39:10.79924+00	serai	Serai	change.succeeded	ok	demo	dev	job	sandbox-itzez7	chatty	5	{"digest":"v1:8fabd011639e34657b6e39321e298032a932485b6359d86872a3d78e6fd0fba7"}	6631dcd481bb09a5d408f1f4533df941df43faecc9142d9268bb3a31d1abbc02	66246c8edcfa04fb81c282445d8d168f2c971314c89e3e7d15fc06261fbea029
54	2027-01-02 10:39:10.808163+00	person:admin	admin	change.submit	ok			rule		large	6	{"digest":"v1:f2a01c8381fef136acc9781a9a34cde9db8c73719d077631981ce7e39946dd84","revision":1,"state":"approved"}	66246c8edcfa04fb81c282445d8d168f2c971314c89e3e7d15fc06261fbea029	e87966ffd6f791a25c07142977c5074624db27243a0d31813087ab9a6ecb9798
55	2027-01-02 10:39:10.815747+00	serai	Serai	change.applying	ok			rule		large	6	{"approvals":[],"authors":[{"id":"person:admin","name":"admin"}],"digest":"v1:f2a01c8381fef136acc9781a9a34cde9db8c73719d077631981ce7e39946dd84","rules":null}	e87966ffd6f791a25c07142977c5074624db27243a0d31813087ab9a6ecb9798	441feb25bfe8ba0107cd2563f04e301f4cc4ab955f2ad66d40cae068c6790315
56	2027-01-02 10:39:10.819158+00	serai	Serai	step.create	ok			rule		large	6	{"for":["admin"]}	441feb25bfe8ba0107cd2563f04e301f4cc4ab955f2ad66d40cae068c6790315	d833322755ac5ec33d6fe9a61ad5fc8202d427a90bb9face7ea616a31466b5be
57	2027-01-02 10:39:10.819158+00	serai	Serai	change.watching	ok			rule		large	6	{"digest":"v1:f2a01c8381fef136acc9781a9a34cde9db8c73719d077631981ce7e39946dd84"}	d833322755ac5ec33d6fe9a61ad5fc8202d427a90bb9face7ea616a31466b5be	00d126c3e8796ba08c7ad915b3c3b32807aa8d43521057bcd874ec0f7c79f7aa
58	2027-01-02 10:39:10.819158+00	serai	Serai	change.succeeded	ok			rule		large	6	{"digest":"v1:f2a01c8381fef136acc9781a9a34cde9db8c73719d077631981ce7e39946dd84"}	00d126c3e8796ba08c7ad915b3c3b32807aa8d43521057bcd874ec0f7c79f7aa	7de0b470ec4e01c134839a2728a93849b75fba63f81b844a1907f0b26c5a6858
59	2027-01-02 10:39:10.827502+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	gated-itzez7	rejected	7	{"digest":"v1:6eba07eb2b634ad7a87f1e6329f7c46a7033043f103c3e595762fa222567647c","revision":1,"state":"review"}	7de0b470ec4e01c134839a2728a93849b75fba63f81b844a1907f0b26c5a6858	f37fcdc894aca841cb48a44cb3847a777bcbcea54427e0992d8d0c23b1cd9d43
60	2027-01-02 10:39:10.830438+00	person:approver	approver	change.reject	ok	demo	dev	job	gated-itzez7	rejected	7	{"digest":"v1:6eba07eb2b634ad7a87f1e6329f7c46a7033043f103c3e595762fa222567647c","groups":["demo-approvers"],"state":"rejected"}	f37fcdc894aca841cb48a44cb3847a777bcbcea54427e0992d8d0c23b1cd9d43	de696ab458b93e6327e4d66e1835d40df366a703bef714c70d418590cd5031da
61	2027-01-02 10:39:10.837009+00	token:2	demo-ci (token)	change.submit	ok	demo	dev	job	gated-itzez7	waiting	8	{"digest":"v1:19e55aa5f66fa4711861a559a4583156617465f5832801485eea82cfaa308fe7","revision":1,"state":"review"}	de696ab458b93e6327e4d66e1835d40df366a703bef714c70d418590cd5031da	cc0240dc3775d8809b63cf7132e47d96157189ba76d2fc1d3e4f61876437426b
\.


--
-- Data for Name: audit_head; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_head (seq, hash) FROM stdin;
62	104edeedba944cc3a1b79e70a690e5cb99030fba2616ab8e5d8132bb1f53e344
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.changes (id, cluster, title, state, reason, revision, plan, digest, serial, submitter, authors, parts, needs, audiences, apply_at, break_glass, review_owed, idempotency_key, request_hash, run_at, lease, created_at, updated_at) FROM stdin;
1	dev	Set up the demo's teams	succeeded		1	1	v1:df4db505f0f00855f3bc53bd46af6142a57e178a5ea50e6cdc72b9ee9e3a4009	4	{"id": "person:admin", "name": "admin", "admin": true, "groups": ["serai-admins"]}	[{"id": "person:admin", "name": "admin"}]	[{"lead": {"kind": "team", "name": "demo", "namespace": ""}, "team": "demo", "steps": 1, "headline": "Create team demo", "audiences": ["team:demo"]}, {"lead": {"kind": "team", "name": "other", "namespace": ""}, "team": "other", "steps": 1, "headline": "Create team other", "audiences": ["team:other"]}, {"lead": {"kind": "namespace", "name": "gated-itzez7", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace gated-itzez7", "audiences": ["namespace:dev/gated-itzez7"]}, {"lead": {"kind": "namespace", "name": "other-itzez7", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace other-itzez7", "audiences": ["namespace:dev/other-itzez7"]}, {"lead": {"kind": "namespace", "name": "sandbox-itzez7", "cluster": "dev", "namespace": ""}, "steps": 1, "headline": "Create namespace sandbox-itzez7", "audiences": ["namespace:dev/sandbox-itzez7"]}]	\N	{namespace:dev/gated-itzez7,namespace:dev/other-itzez7,namespace:dev/sandbox-itzez7,team:demo,team:other}	\N		f	\N	\N	\N	\N	2027-01-02 10:39:10.662213+00	2027-01-02 10:39:10.689504+00
2	dev		succeeded	The job is registered and asks for no allocations.	1	1	v1:15f476905374f5192f004881fd3a795198f025af10fcfda4c73be55e1855f6af	4	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-itzez7"}, "team": "demo", "steps": 1, "headline": "Create job chatty", "audiences": ["namespace:dev/sandbox-itzez7"]}]	\N	{namespace:dev/sandbox-itzez7}	\N		f	\N	\N	\N	\N	2027-01-02 10:39:10.706243+00	2027-01-02 10:39:10.722399+00
3	dev		succeeded	The job is registered and asks for no allocations.	1	1	v1:b79dfd39c904eb3a3bf4a12c74a997fcaab9b24e0c5efab5937b460e9268ab7f	4	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-itzez7"}, "team": "demo", "steps": 1, "headline": "Update job chatty", "audiences": ["namespace:dev/sandbox-itzez7"]}]	\N	{namespace:dev/sandbox-itzez7}	\N		f	\N	\N	\N	\N	2027-01-02 10:39:10.733135+00	2027-01-02 10:39:10.745786+00
4	dev		succeeded		1	1	v1:abd09cc370a13035d4cedbb83d0a7def3a413a92a80ee1fd485fed5de3c3ac50	5	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "variable", "name": "settings", "cluster": "dev", "namespace": "sandbox-itzez7"}, "team": "demo", "steps": 2, "headline": "Create variable settings", "audiences": ["namespace:dev/sandbox-itzez7"]}]	\N	{namespace:dev/sandbox-itzez7}	\N		f	\N	\N	\N	\N	2027-01-02 10:39:10.754904+00	2027-01-02 10:39:10.775882+00
5	dev		succeeded		1	1	v1:8fabd011639e34657b6e39321e298032a932485b6359d86872a3d78e6fd0fba7	3	{"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}	[{"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "chatty", "cluster": "dev", "namespace": "sandbox-itzez7"}, "team": "demo", "steps": 1, "headline": "Purge job chatty", "audiences": ["namespace:dev/sandbox-itzez7"]}]	\N	{namespace:dev/sandbox-itzez7}	\N		f	\N	\N	\N	\N	2027-01-02 10:39:10.784216+00	2027-01-02 10:39:10.797917+00
6	dev		succeeded		1	1	v1:f2a01c8381fef136acc9781a9a34cde9db8c73719d077631981ce7e39946dd84	3	{"id": "person:admin", "name": "admin", "admin": true, "groups": ["serai-admins"]}	[{"id": "person:admin", "name": "admin"}]	[{"lead": {"kind": "rule", "name": "large", "namespace": ""}, "steps": 1, "headline": "Create rule large", "audiences": ["members"]}]	\N	{members}	\N		f	\N	\N	\N	\N	2027-01-02 10:39:10.807143+00	2027-01-02 10:39:10.816883+00
7	dev		rejected	rejected by approver	1	1	v1:6eba07eb2b634ad7a87f1e6329f7c46a7033043f103c3e595762fa222567647c	2	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "rejected", "cluster": "dev", "namespace": "gated-itzez7"}, "team": "demo", "steps": 1, "headline": "Create job rejected", "audiences": ["namespace:dev/gated-itzez7"]}]	[{"team": "demo", "count": 1, "reason": "the default for namespace gated-itzez7", "audience": "namespace:dev/gated-itzez7"}]	{namespace:dev/gated-itzez7}	\N		f	\N	\N	\N	\N	2027-01-02 10:39:10.826484+00	2027-01-02 10:39:10.830137+00
8	dev		review	needs 1 approval from approvers of team demo	1	1	v1:19e55aa5f66fa4711861a559a4583156617465f5832801485eea82cfaa308fe7	1	{"id": "token:2", "name": "demo-ci (token)", "machine": {"role": "submitter", "team": "demo", "maker": {"id": "person:submitter", "name": "submitter", "groups": ["demo-submitters"]}, "cluster": "dev"}}	[{"id": "token:2", "name": "demo-ci (token)"}, {"id": "person:submitter", "name": "submitter"}]	[{"lead": {"kind": "job", "name": "waiting", "cluster": "dev", "namespace": "gated-itzez7"}, "team": "demo", "steps": 1, "headline": "Create job waiting", "audiences": ["namespace:dev/gated-itzez7"]}]	[{"team": "demo", "count": 1, "reason": "the default for namespace gated-itzez7", "audience": "namespace:dev/gated-itzez7"}]	{namespace:dev/gated-itzez7}	\N		f	\N	\N	\N	\N	2027-01-02 10:39:10.83632+00	2027-01-02 10:39:10.836579+00
\.


--
-- Data for Name: credentials; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.credentials (id, hash, type, person_id, name, scope, created_at, expires_at, last_used_at, revoked_at) FROM stdin;
4	\\x3364b7b1c3af6fd4780f66f4ac5abfda50cd3772e9fc34b9d7d0f1390170f926	personal	person:outsider	demo	\N	2027-01-02 10:39:10.644454+00	2037-01-02 10:39:10.644427+00	\N	\N
5	\\x9890e0dbb9152bcec8ccd360d0028025569dcfda17de4055c0466b1d88115130	personal	person:admin	demo	\N	2027-01-02 10:39:10.652343+00	2037-01-02 10:39:10.652318+00	2027-01-02 10:39:10.66798+00	\N
2	\\x7d4e7610d2867ec650d9574227f7198e7cdde9b6ddb4caf576c1239e679a3068	machine	person:submitter	demo-ci	{"role": "submitter", "team": "demo", "cluster": "dev"}	2027-01-02 10:39:10.626322+00	2037-01-02 10:39:10.626285+00	2027-01-02 10:39:10.69736+00	\N
1	\\xaae81d03042759ebdf64c149253af65e5106fbcae34f4e38f31b960455b9c824	personal	person:submitter	demo	\N	2027-01-02 10:39:10.620595+00	2037-01-02 10:39:10.620533+00	2027-01-02 10:39:10.780851+00	\N
3	\\x96b9dee6613b0be24f78dfabed9a2265e4f2e97766c0a68fb64612f5aa8a3913	personal	person:approver	demo	\N	2027-01-02 10:39:10.635665+00	2037-01-02 10:39:10.635636+00	2027-01-02 10:39:10.828668+00	\N
6	\\x8a41cf1c3b76e857a78ad5bce8038c991edc48a27f4009d7849913da70e281a3	personal	person:auditor	demo	\N	2027-01-02 10:39:10.653738+00	2037-01-02 10:39:10.653712+00	2027-01-02 10:39:11.635116+00	\N
\.


--
-- Data for Name: definitions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.definitions (id, cluster, kind, namespace, name, audience, version, status, health, change_id, fingerprint, live_index, updated_at, template, template_version) FROM stdin;
1		team		demo	team:demo	1	active		1	\\x9db3af7ccdea69d6bb62a6a2d32be7d23028f0ac1ef39533b5bad4f4761e2717	0	2027-01-02 10:39:10.680575+00		0
2		team		other	team:other	1	active		1	\\xc4fc462ebdaf4d2e0bf11130755683f9befacb149828a808d6d3949f60364a1e	0	2027-01-02 10:39:10.680575+00		0
3	dev	namespace		gated-itzez7	namespace:dev/gated-itzez7	1	active		1	\\xb09180a5beec1fc47ce9493ed8a580dca52aa3ed34bc90708948416100e3eeb9	13	2027-01-02 10:39:10.688921+00		0
4	dev	namespace		other-itzez7	namespace:dev/other-itzez7	1	active		1	\\x8f52db3a827eb9f1fd0c819194732aefda3f0be65970f3fb7ef2252d335836fb	12	2027-01-02 10:39:10.688921+00		0
5	dev	namespace		sandbox-itzez7	namespace:dev/sandbox-itzez7	1	active		1	\\xeff6cce23eb986885cb0c8732da20486f00bb6785b8773ac77fcfc531db85af3	11	2027-01-02 10:39:10.688921+00		0
8	dev	variable	sandbox-itzez7	settings	namespace:dev/sandbox-itzez7	1	active		4	\\xfc0c153dfe66fa66cd11d9594bdc6f8ae8d888c736249130418358fcf3c2c462	18	2027-01-02 10:39:10.765342+00		0
9	dev	job	sandbox-itzez7	web	namespace:dev/sandbox-itzez7	1	active	succeeded	4	\\xfa911e25563e6dd00039dda037c905cc65c2b8ca24b46b7c361eb5963a8e7d05	19	2027-01-02 10:39:10.772455+00		0
6	dev	job	sandbox-itzez7	chatty	namespace:dev/sandbox-itzez7	3	deleted		5	\N	0	2027-01-02 10:39:10.79718+00		0
11		rule		large	members	1	active		6	\\x834d85826d8c93e9d0f9327adfa13a4d166d02177023f2c09d8178018b413c0d	0	2027-01-02 10:39:10.816618+00		0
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
1	0	t	2027-01-02 10:39:10.533087
2	1	t	2027-01-02 10:39:10.538807
3	2	t	2027-01-02 10:39:10.562828
4	3	t	2027-01-02 10:39:10.566033
5	4	t	2027-01-02 10:39:10.570246
6	5	t	2027-01-02 10:39:10.571619
7	6	t	2027-01-02 10:39:10.57232
8	7	t	2027-01-02 10:39:10.576853
9	8	t	2027-01-02 10:39:10.579645
10	9	t	2027-01-02 10:39:10.58404
11	10	t	2027-01-02 10:39:10.586023
12	11	t	2027-01-02 10:39:10.586809
\.


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.keys (id, purpose, wrapped, created_at) FROM stdin;
1	data	\\xdd06c0a55f8709f6344eb4d22c747715d07a2cbaf7228c89369d26c7f5911b88950fc48ab93fe8b32f9d6f136c2a9be8396fe7f7cac792c4c0540701	2027-01-02 10:39:10.601764+00
2	digest	\\xa49421cc177759e888dbd25fa8577e01140563b64403166d825f494ef3f8c460005b150bae4b2fd79f97bd5ac113b396526090e2eeed5f9bb95bcfd3	2027-01-02 10:39:10.601764+00
3	signing	\\x6a976a925b5150a62e6a1c2b89e2428252f8ed390aafc9f1b44eecff5456ee253dadbb6325c92be85f23252a7d67ef0790a0ecd70e0a98e10a1f6c33	2027-01-02 10:39:10.601764+00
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
person:submitter	submitter	submitter@example.com	submitter	{demo-submitters}	2027-01-02 10:39:10.626322+00	{submitter,submitter@example.com}	\N
person:approver	approver	approver@example.com	approver	{demo-approvers}	2027-01-02 10:39:10.635665+00	{approver,approver@example.com}	\N
person:outsider	outsider	outsider@example.com	outsider	{other-submitters}	2027-01-02 10:39:10.644454+00	{outsider,outsider@example.com}	\N
person:admin	admin	admin@example.com	admin	{serai-admins}	2027-01-02 10:39:10.652343+00	{admin,admin@example.com}	\N
person:auditor	auditor	auditor@example.com	auditor	{serai-auditors}	2027-01-02 10:39:10.653738+00	{auditor,auditor@example.com}	\N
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
1	1	3	dev	namespace		gated-itzez7	create	applied	\\x7365616c00000001e21412e61cdc71a201949947dc04fab14270ba4048a72ebda24f4e73087c8215cb63e498855306011e300a098384c6b7ef2f2229b340d94b38cf188a62b2d6afe32987841f81608746a259ef50bbbf4b84c738596b102fd069e2ea825489b474b6626702f99a0e0c56609f98ff30bcd1c2bdcd6609ee063542b437058e6394873de1dece94f271714fcc64f53ae8e924fc153d87be35ff98e89f6d000a4c05a59082225eef42e8b8e3ac92d4bed147d80ae8fce01a96c32d4af1	\\x7365616c000000011a20b675c26d196d83298071822aa7ee5a4b731ae4380468fa65d3876645b595cac6b2a1af1799948e93145bd3d8852e913ee7ce837cde6b9786c68c30fd9df3573d19993b5b9ca17819c3ccfe0da08825b0112bb07fcf8d5d32fd58841b0779c7c7450e8d7c1af51cefdc140f9f8047	\\x7365616c0000000152e8818a6f0e7a20dd679339751f2e6ea57382d767bb0ee69ed91bebe3c19a3e7557374054b3656ce446169f031e6a19afffdd8c43e36a345474185c4f58bf2c63a15e87bea16014bd889ba7559b519038783ac7bbcc378b409261d0d4d8f03c93ec8274ca35a8f7da657833b52c6032c4f48b2eef408a850e672796570927c28e4251ac9892efee09e98f481b21e8bed780db11ccbc58bc7edc4e79ec19627b82739f864d9fb6acb02dbe9ee1cf0a8054a3b400a021acb3b23b9d157f90c0c6f223a66e7e88ec18ba34604ee2a9cb35c18d96dcb3b1d3e2f18baddfb1a8577943044bb335828ef8b4991c09c9f050826ba30051bff7fdcf79bbd9b3c39d9d6a57cae08d984d8d7fda5b9b6257dab08a8daea4882040db284457edab5e460b199f5facc1f645b3babeb9f0fbdde1047883d7b0adf293a031	\\x7365616c0000000144847696c44adad0aea9cb6238190fa144a34eb24eb63f1c96c6e6a4016722075f96d08e125d3d3db2cfd6cfd043ea12aa253c8f6bab3737831b47f2d5baaae7c4dfc9e9c938eead28f2a246486f294330b00dcdba49dcdb63cd17b1c58c4ad3bbbd1ab5d36f0c4d
1	1	1		team		demo	create	applied	\\x7365616c000000013ead237bc9b38fbb8c77d7a0c5c9ec794d8e3e99506027d38d815b6fa7dec8dc52115c40c4501680e52f7b090bdbc8dc88ccfea7499d7a8a8a60eae341e4a513d80580143d2f0e094d8c75aefd8c7d782607e61a5e320993900469655dbacdad1c47a179feeff116c6ff756c4fb3865ea655189d4d4fdae62d1adc1cfcf2c984316d2edb2cbd52a65704fcab5f20524fd62e33f6dcac54b51738530fb37d	\\x7365616c00000001a0b27a72a28c27c1fe710a30687dcb08e85fc2017c63b9b642a29a82617c43204ecadefbcd61e767e4ab0ea8c20e494cb1dea41836cd91f29da4f71cd9989724c51c7001cb0b036f2c4dfd7751cfbb755c8858c0d8112b6901b265b1adf7e55700cac385c152f410efc7e16851dbe58e2d0389bcf9a32f0dc185bfae9e047ec5f378853f5fbe692a36593f221ce62d1eb20718c5e73aee357fbfe15ac66acb342c6577e6c284452ce4bf6eba6d5b5654d524acb052b56ad922d7aa6cc826c00600b003ab0aba986d6133b60101fc6c5d8d8945e152d0a5574ac4e485075d2ba95e202dbfd31593f3925189b4762dba202368fc2cf50e16bb75ff361c02d275ead579c883aab0c8405da7e38add7e04c57b65b63ad724d4166d392b9b58f91f70f178d588dd55b4d3594e9ddc3d8bb396677e5830f330e0e09011c528fbc249c903c15f58d4fe4b5d2f04ecd3d86975fc0d6af8bb78f819e6cd211b8d88c4ac169a9dd4c3ed36e46a3ad5ac7e4e6ace78ee9c1a0c7f67ed3413cf98813e6f5890a7477f00d443e5c5d98ebf0c25edb01d55a5d8f37cf7010d5edea80eaeb51caa5169c8fb75e20ecabcf00f1895759c589a58369720d896f0e0af8ef5c3f5b0498d009982d510caec6eb88922f83bd6cae16311c355dacf96d25e45e6786c70b448cc2dd91f57ecfe0d74369c5ddc91aed7a9535c6dc97a1f5bb3c60078d6af4799cd77ca2d5a769600f830a92ab271a6cdd2ff61562c529ebda838668251ca5f2d9e29cc08603ab0154beb2fc941c240ff7e445f7f940082e9e90f1b0f87dbe5e208c8b6f32c8999d78d901ccad23123d7c8bd8a4f0313e4874408a5cde1c21811a39a50c1c01e34ef49c3ef6a9e9a42a484cce1c2aa0cc4f1265291c24bb9345b38da5c05c5331f8a148b0e50e76793b150cc143fde159e1f53430d106820421bd8243642d2e508dfaa0af42fe06613b7c9fced706e5066383fe425bd28cc03b9d6466fffd25fe7e2bc756f51bc6585291ef0ba50f60cdd68b299c64813013c3ad4b83c6f3c0908ce9f895ac0299144abd93d04aad350b7cd80df84c49d1d65c3ef8cd4de4c4853ed8a86339551b719104a5c66dee846e132db228150df89a847d902260a8a6eb3b59c58bfa0f6866e9c994df42a55e8b83f3724d06d3a05a67cb4550193fbc64a2cac336847567c4a694a56b2aab930b708c384ed39f4832c655b8bb3a68e8b7808838cf20bf5486292d8e0b7297b6a51a8e36999ca51f3469cd55e1659834bec3d8ac119c588282e4f7d1142474bf5e14584fcc274052f82260dcd1e88c873ebf3b8bb094162c30f1bd64bf5cfcf53ca687b7fe2a73f11844d270a1193656792ac1e5e5e198bdfd5a165ba288144d00bde923ba8996a2a2440b495c654ff3037065620a1333503d9cacd07d6459c1abb1259146cb48d37b45975a273e66f961d3fb509f174dd3c663408bd0975ba4366af819e9a4b5fa440136d68f3c83c4badf0fc680c46eff04154ca4083e59390e2c3ad26e5fe1223090428a1ab691735c0191bb6b5d9c6f4c5849101e13aa1dedc43d6be49e8616c6e87da98d4679df03069ce51f838c0e922d670a7182cd3f8159414ef44f80dbea374a0790a21404f162255af1938399074b9fddc65e8ef67d50e0d90081a40425c3e00d29255bee7a48ea50dd851fdf3e673dd92caa4d5ec64e0d4888d33c8e9881536bf2f5970a99b0d7625cee89267984d7198f02ead4a6d00495aeea12d78896ea03c35a438d7656af5aa375dab4bac479e2097c9dbbbd8e4fe60c2a2a06e09ea4eac1afd3f1240a3c5cc5f8ffb9b8390d78b26343611e221dc0017f87ca0d5f22d72fab5e0213579cb82163d62de7f5d520e32405aaa9608a57687bef5db3f46ddddd642175683e02c067afdac49624be0a8fbc06ca98c9c6d94f3f5e8964ef41de3a8a508c9379de7c3be437e34c7eeaa8cb1a702bfaae414305dea6b74deae408baa1fc044eb90851a042fe6149acf75589ea28327baada03cffa0aeac19c0100b94367107cc53fd4b869890f60b9398a373352bc9e34f0f89b89382849d90ae904bf2640011ac78d33cd7aff18d94b0c3c424a9f288a96969d66b3ede861ddc15d1b9c84d04dba01d5a54902a15218ca1ffe174925660b9b6d1fe5eca09ab9d950dafd143b1f0505000e47beaf6ea0a98e737f35f7320cdc93359190a00a3d393e7f69ed2ba050307ad0375e9c07472bc5fc6de0612e4de0d30207d426e6204b6517f16d7a6ebaa13d7e316bce9dac28fea1698ea2e2cca7fac8ff9c0e981283537c9c92058041f038a3bd65f12c48fe678e9979536e579263f1914ea7903d9d381de0cf928888f6ce53bcf605809b18857c6fceac94c97b9cfec0a2f44eceed8faf00e25beac496f60eb460a6a154eb5acc0a246d1822582d644a97d576ea22a41c1665a209cbc3fdcc141459cd1fbc6dade780450f3cb4921f31b3ecdc2b55f3121dc0cbd16b5667820eb0c1a79988a6ef416c1822c9527013ddd5873b07f5ec57c94614d74272e4d8f777f1bb402abe040e7e8ecf6808ad03a76228f2ba6741ff84e528587	\\x7365616c00000001134599fd118ae8c2353da0014c70ce9415018bcf5b3870a2083358aec8a1e46b474253bde11bb173568975006b6b57d3aa613b1c8c33c6a122e2bbff21d0d11e526d5c85fbab0f1f96da6695f8193c51f4a2045b0436a50931c27d8249dc6dd75085ce9545ef2ce0a154eaa48d5da279f8caae1fd59d2e566b7a2eee9b31b43cdcf8d36b579dac4ba2eb636f02e6b1b88ba0b13d7c490101ef8f202b4a88db87b89f620bb778cb3b5c7b673f14688c948b65e510ddefeca24df855414827157210c19dc15fc2ca45be370865c5af30c6a8c8d6cf9d33ce832b8b85756e7f4e8823bb8e3b8a35a481eedbc5dfb3c863d9705771cca94342af209d2434f5559605fec0dea1d1f045ac5d99cba32ec625b3f86f32f1c254694a80305a0dac511ed0082086da714cdc0d1ee3212409a55fc98a92d485ad4b02b43aaa5db900a0594f499aaed9088bcacd7c94c74da2296519fbb57654cce8a65c6fabc496f560c518a0120fb72528bb4e3133c60a4a65e9b84560cc8ea2571b959063442f3cb49db4045d1755ec35fd390a2ec092a59958539c4b3b73d3b9576c65cd65ca9c1221c2e25aa5cd76c9cf1f2647f9a876d37362a1237e18b92e8828ea996fd8a86fd18685756f39aec1b965a87f46bc89ff8ab855e9ca4ec86b79bdf5f8ba4e7c5d54a74b1ca4c45b55975886309ca11a2de598b9ee6ab0c6ed11b71cb60dba4e8165df2b40626e16d3d36e19d32b7225307de731ca57dcbe9dec3c7257c7e60b75d5be81f0aee071ccb4770b0873cdf7218834c0063e52b0210f2291726e8c5104c255ad733ec6930b4fb94f385ad3c8d4e08e45fa0ee5e7a47f9a33a297743f3aa691bf2ceea24b0b556f61e8a89aecbf92d28062ee8325792f2ed9bc7f30ebfd6d4f8d22962fd1a74efbc19a5af0cdaa6af8bf1155b360a5c0cf268e29b0645c6eda1ca7313ea141cbcd1c60caa3e6962225de9b5fc398eb42fd3e5ff4282723577972ad21919c95731ba53bff79baa83ed0e24a41ca1ab96bbb11241a9c7e4e0f8482d6cb7bcdf95c467c04dacb94d2b2a57ceadad0372a41310909aa1820ed744a0b42ad4a70d9a509b547c52b2791f0791f8a817629cefbf75c4ff797566acef77cd2284230f6d2f2f718ed4d845419c9c47dc57f4f1c296b6f9de21637b024ea4bb87225f990453e286a1dcaf91ef48adae631ac9c00f66124756edc11b494d3ec89777717d28997d6a53f43c0e74e22c73bb2899cf2ba28a8229b53e0e9c67644365dd2d310e92d81a26e4df2a409f428e61a6dc5598c0b9335966475fe343c49b8431b6444b9d4e307dd6f72e17cef3ae4b723eaf809499d7af3e86de9fe870badb81e6f03b207afbbb2bd7c6be8741501a46655904d418dd09eb74ec33f3cf5edbe7f7ac7556647eb28bb3a1cec9bada9f2211a77fe772de396ed491dadf395a4375e341953dd68cf6e435fc17e58e99f0d44f03631d553fabf68be1c35ac7d0bb9fe6bb290eb468d69adb96de38039a74ae9b90d841a867635494d12cd31a90629ddaf99100695dc4d5830254ae2c1d19460bf7ff871660616e12d498e0c8e6ac02aaf24c1053f0a2413a11f1e9903b95c507f	\\x7365616c000000016fdc2b2954f00ebe44177125f63a8b3a9806f973345a40814cd6b49995b2e1b7bb92ab658486c7a2b8b2c8a37b132cbd17f8a7b859dc9d15594f6371cc098626848d53dece3c56744f8dc0427aaf6ec31f5b7416da39d5fbf49516fbf8a03f7a51c43d6f7aab09ee0a8dd1085d0509251bb2c23f6a
5	1	1	dev	job	sandbox-itzez7	chatty	delete	applied	\\x7365616c000000010e2da9f5fe49779932342946c65db8e202263445d11431cb0aeeba5cb0919434518e39bdfa0062f390c8de8742a8c678eb661dfb798af2e8be631ca696766eeba419aae3b1db5479030f752a99615c8be0e8c8fa0977f88f7e73c5e5f268a5bd814fbd1796d520d512450cd70c166536c4486a9f8244f87a1c555bcdbf8875a219eee7cf70db36909a3555ee6b90d10ab42e0a62f00d74251c7858b51b6751f8838266a8d6268433ebc965f709a496e6233b81e515819248a89915	\\x7365616c000000019544e2b7e6467e22bc015e739642c7798651c48b31ddc8596775862b7b1b87248098141225bd52ff2c7b3b74a757870baa1520566c8b5026c9e964561b28839bdfa79aa5d05b72cbdb2dd36d1c974daffea265beb113b0fea383e2aab854908598f00d1746449b6b470c454bf9b6d1966d6b40d23fa30d56eb11e8d99a8cd218e7c13e9574311460c8fe2b9caf3cad22373d0d5f3d3a6c03423fef951413d8ef365a33971962cb9b00fa70e33b362ab70e44cd196e5f29b5922192af781425d8aad5fc6aa1d39e0474dbe5210cd9b6a3dd7fd13b65827435584cfd1603e329514a0ac59c859d38a8f07a1198f0f433ef2d74fa7b34f5f01096a591d5eea4eb75f7377d15d6cf2c5139a3e4fdae4b176eae12710e8328ae9dab141d2b43f95be2cb776fc3c30f88c1551b56efabefb892fb22f6de67a0cc7573e7b618f8a490971422b914ee54b42ca6157549ae9ed313d73f07fb0d31a214e682862a10f293c475bb4f798929b8d3ee22d70ccc2c046cf4a061609ea1e6742efcdb62df0f858dbb2a1107d60319b7f11935b9c8e853f9ccb551e67d4630a83dd28907e45e53b009d6b9388d6d5560b7d8b83c25e390e7f76fb373e9af771da8b3a2c9b536515f3f6142a648ae28c2cd846fbf0c3b40e569ff405b71e6826d693e90fa510c5b7f4dde5ed97a702c9448db3ba2096806e4cf33ca53ec259f618f20e85686e82c29a97244215fe435fa6608a9c3898cb9cdf002d47fd9a457b034cead7bb9ab7843d9f2d09a2016bb735333f7a1bb87b3fa89f65c423401637651fb912567231aded49be29009735443817dc5fa118bcdcb880e61e72a9911d7a0219df11bf2fb0d21d69286f6a206ebd4db9989b837f8c74aa6560d2a537907ed5d8f84f41c80c153dee640ce37515f36c0e6ade094ed12b8849b51a3b116928f10697213bb5fcd8e1518b0ee61b4b883e4199bdc8c46d47016671f4a8af8e775b0257f53bf90e92c2d8e9f127962b9eaf431d0d8d3e2e752f44856c7cbb6665b0c4510b6339622a9b0a00567333d5bd0d2512751e8060be52b908b3f3cf3977f64d2c84b45f9f309cbf94c75151cbb56024154a8bcbe0b86b4ff4ff77259c92dc5055b31c49a4617942c44db03975518a88f586dfb8fc35a6122410ab2a4c4e6ae059c7dffdbbfca8d89493bd8da30047f64eba48e9838b50137556ab4746c21f073116eea13839954a8eee77c96b500476c62036b7a2d487c404538841783867db1e13ed28af30a63b426738a7f9a52e38d0a1b5b4e7dd29b3100484f69645803f29595f9078b5e3195cfacdc3545b73450fe84b56a9db62ff9dc128b27aecd37f368e200ca762f416c0b20820f00087d1c1e13c7ead6a9c5b166c4cc32aeb2775ca2b9aed22d534dde14eea9336993afb6309f574ea8177955a49a2fdb218e6a76e545b0c82829916fa96e15a2fd5a16b09a8d36c65f415c43fc0bfe75ce85b92257dcaa62ad93e15a65168a2555207683ad7a504972ef16b3d0597b68dbc9bfa2679d8e71c350ddc97c2b8d01913ad1c0035e056aa96ee44eba87d46441a653e2094d88aeebe7c76084f7299122e0647aebd901bf2e0d6fd9524cd2de0e86077dbcd6ad87d02393ed3a2040abd5721ab504e1f4de66400e1cec83953a3c00b3fd6e1961b4287a89cec7a8cf0ba716a393d3ab2d5b7c45287711c20631ef3b5e03bc877f268b843e526d77e936f3e87149a777f73c3d459fba3eb5b70f806564d5589481ffcfec7eb3ce6338a1d813d19932687a7d80a4f6adce2570b2f35620fc9fd9c43bc6a317017c1b883c66302e6a04aeeb6b2f2674515c2468e5fe3514590ab3eabe64b12df89c6b925d698c98373e03f5de492138de8f1b5abee6aeda1d2e79f40d47eca4494c400248d996443331d65302c209d89f29c75c2dbd8fb48c7afaa2fd89fd9615cd17df952897db2dac0adf3e797cc44720785447a80f42621b495a4dcb37c7a093173e93cd5d45032d7ad3918d99fe90b4ac1611c9fbe6b55f3e1d70ddbb533de8beffdc6a8338eae3cc0843d8600be017150791f6dbb36451988ce20257012e93989dc201898bdf3127a4c0da087400a2510021b8ba496bdace4d67fa9b76f6fad82577890b4c64e415c824ea572d6d83b4f34c331e2dc4fc35d7257a78631a871e50a024e1e62fea8e7ddea54cb79608ca84cca6f7684fb6da6aac5fbda1464c15a4bee30f79dad776d32db67db239fe044df09034bf871291d8f9fdbafa9702b28ff184f1c57fc37f8c0297c84318b37124a88101929ab25c704527377b60c055ebf78634df6eb4b20ff5fcd3d48737b3793273ca75dac24659418f424d4369d56a62fdd9fc1669d9d3bbc0059b6477209a5c6902b3601823acf646350c793f25f28a60ba7a41d05d19ae452ec5e6e36b634779ab772507f25fd5cfd5526202d8b1059a59b744dfdde2b8f13699419b69f8e98caacc01714a89ffe0ddebc697d9a1ecb2ca6a763e2c1234dee9fb19d3dad792fbcc40fd694983a0b5a355766398496730c5419a70071a63bfcafca09ae426b1ef931a7b0d2572484ff1f597721f5958f93bf8a62cd629bbf53e3c009df19e4b23b874ff15ef767faaad6681e4f5c83772853c277e15cbbb781bc218d52023826077a69b7d211a47be5bd3dc16f6335966aae661683dc43930ee74bc9dc1ae574a445d6ccbdea111938fa8f217d40068e486cdd2981f2afe02c2267d51dc64a356da1ecdf56b257be318704c0ec28e5f294074c884025e785f3054632063ef3ecb8587cb0bc03b1eb96dc9fd9182312677f92864e16d7917d0521eb89a8e197b3043754543194cc8b548ce7404a8a86683a900a885105c66559e15d2153441a0f56618700d722f27ff8ede3989396dfd0b12fd77e66f113a606f47fbc650350612456941a84f8b546f15ce77e025317d1d27f0391073a34b5946539cd75cf0af9e2ac08368bb77631b367a93b87162163ea412d67eb775af95e7d23d34dd9a0cebeaaf6a5e42f95cf95bc25c1943653d55131b4c916f538f6a1b7c88e676d46df58b81164230647f9e23f8e3075c520af5b9d6017db4cb64527e781e503b6bec5a61282df019b8adeab3c113cbe4685967a0936a785a6fb4392b3b8d6170a2cfff22f33758e97696d7ae5063623501834eded4c82123f4eee5e0ebd8f1120599f27bf77bfc8382176170c3378682060c0d3d13ab41b74dab40ed549a459a9a0380c687d361d53b03b58a943cef4eef045e748cc3ef6fa6ddee963d9d5c1c33190c8c32e475f4ab0d313bca1f7ab23aa6c68619212bba950df063b33a85f0277dbd788557564495eca887ad170e9712020ee371c0d7789cf8df0385ec44c4cd36ed1c09fd1c243374fa721b369c117bff67d0419ba908ca7cf2ecb13d3bca49cfa6abd2b4c952cec6e74badcfdf19bda2164fcb9722991ffafce1a6207d21a0d42bd861a06bc509f043abd1942e996a24aa52bea63aafe6e16cb2b854ed5019a7f73d5eee1a5b5f7823803b4ba6957312946cbb3050592666332c16d333de059e99ec1a6af7b57a3b61860d73693435eb64198414d9d30cea3637e9c9a90c562b9b1d5d2924d3c404cedfb647fb05c7a8fdfb2d3dfee9138d8e40ae49560ef58085f9a397a687e64e4a9ef7ed5f2e8251381a2b1db095097a8e5cd6aafd1a6b319f416ba82a31715faed52bead1793581d9e3cbcb35eda1bdb742eec760c1e88133c74e52932209a0826b815ce2c1ab87860ebad67b475e4372c7986ae97bbbc6e0fb9bed9d8ba65ac0abe9ec83d418982235f62498c0147c767f07c8c36ec3c8c54f795e98bd206c37ba735418989971b8567bb489f942f7e368f3f002b7ab22f2303018dcaa1a28b9e11525ca8df3f25dff2bbe8765b1879f09d414f5771f2e5171decee6a6ae8c7ffcee21293fbd99ce96a1b08b36c4d2d7804b684ba7fcee4330522061e21f16c4c30383f192a1e65454c37d35c33d0960acdbbf70aceb49ad293dcc838fe73add2774b06e3af4a5199db3cba8e78ae83fe3769118612741b74291a9b7f7360356841ffd4dc0fd858495e7907fb778768886b744f73f0e0d3f3af5812fe590862ec8d2c8a2363449390fec9762d5e3f0a4da73fdd74cc66b30cb421b5125a54cc70c30e3aca288f70724b0e533e7eecb0cd492c4cf3cbf58a9eba8d9ec095cf54bd925dd4f977988de1a0fb21e4d6d5db46c3a5365164193a18865188f59f576b5442e6ed4472de1a52a28b7fbe7c864f4ea04f2f588cc0b52fe78c77b25ef3b1b041963aa13d2c45db34189dc05118cf1d5dc37727a0d27ce222bbd381774ce98a0bee935609867b47c6637606ca23aa08561287c29d069254ab809dcb979f21af18a64e3fd8a7ca853cde0f18a887ccb4361d522ce67444ffa36d95d79c54725bcc01b47b049e89b6c8fbb38750db99ff49015828677eaac486d477cee5d1cdeef3531378e506758dba7c903bcdd95688d6870695ef0fcdfa3350ecff8438c26d80e0303e6583e632d0f3c69de7c1283a49a76f18b5f747c301bd9b1ffabe64a7988be206078dd68fc82669f68cef88274f16b69ad7c0902b4a25ef4ac4eb9f3c2bea2b26ac69170b14e858d19f7ba649715942372585b7111ce8b2c6c1c2db6b4338af5c7273eb701c40e28ed2ab1b7f90433d0df87091a34dc57bf3e6619f8cb81f448e5b8bbbd05e7f245b1a92dfe2b728b81eface86434207e87c30508cd467ebc35e76b944fe54d2ff303c06afd01be23d633f36d6fe0c7f0282d88c98022a8ef202061be4b0a0b1fe39bb5890bf2fc2143fd2d61f33355989651ab5407c9b3ec299ed2b57d4041ddf547caa580c1d3a2346ae2979a98b3e08adb04b00128eaa833ac07da60b1abed7b0acc39bbb1ba888c5dde8293e69b47db6d0604beab9735cca688c4e8bd376b03426e20b79355ce81ae8698a34eddcf2f4cdf9cf42f27629e4eb7a37675dd0b13458878592325144bc38cba868e550efc1c40126308ca9f4031aec1aae4cdb907b6d9a520b05eee610135bdbae8331ded605f398326c33ddd428f21da52a7a97b2dc3e792b2f195e33623e0a1fb6d57c5e5171b994426f95a5da4aa2e6f21112acff8deb8b508d951e29b63db57f5a3da65320a2da6598257b7f88083886c07e826799769cb4e8957dee2e371702cb90292776f2621880dc3fc46dd8127ae9c1cad843e94a5b2738413688b456e04ff2278297820a8f3c9ba09162c51366a6c3521e52bf1be600c7a98571b581d8773375c01f197c29cd407265c5bfea489063ed5360f2d1d06b58aa2f80815b7be9f1b61c0eb1e5eb423dca01c0151cffd2f3b1a9406029d49a51adf284afc0241431f282112e62c757bb73502f44f92199296f4bfc7b294cb133be74f1dca35837797ac303e1f7818a136bdbfeb4b300812645285582861083d78df1dba999a946d2a3e42a5c09569e16481fe385d32d4955fe96205f13f8b191a26c96cc635c9f0822394c27206d17ff8c1e4eac0ee1b8afbf7c34223abd22af5f506585c6f6b67649b38e87c7e0cf88970269fb799ade642dd425682e103e7cda6e87fb70a5529ff1e11d4ed82235f991eec62ad261ca1176f173b64a99004039dc2c02c9ad34bc7a7dca79cf237bce5227be21d6d095a3f49facc8e54203011d0601e55358da2f3e350373141630b00790f93e3bf783eecc76b00bc1ca9966a73524fb56e36bb9220e7c66ba06967195a9d54e5d911f210f3cf1a4fe630f8fceebc6ac7c08c9222e11cc3f6d234f3e71a1effbbc69e61c01f325c148de57ea1183b8c742e3d64665194ac7dba78208f62c74e94a1c787f40364953f669e3174a428550f6a04b174654c9cf5f8e628f1a73d48c0c05288eedf06d9b4d2a9cd9673da2be852491a9eacb2f4553e47ad803ec597442ed475682a64e665671e2056176dd04b281cfa3c7bb0cd8f299eb522c046d348ae6d72559d0afd4abe54466f26998b5a746c33fac6eb120a076aedbba846700dee1b6046fdefb1c73517a7446b319dc0bd786fd40b58fd4776332b20cfad44b09b973d0b9efe21d46edc0f21c5451344771a8101e4b265cd2f426aa837c2ba16e08823537cb814e49912d1111878931400dc9a2c26b5b958fb39e582c003faf1f6eef1ea2ccb0126f335d78bd6fe15af14b3b22f28feb49e01131529136e81a2b15c312f48930db5826ef32525dad255c22a00c9b848c213f87cd3d9ce156a30589cec66fd4720dedc404e74153d225807b00636f56a8698bb2e6a3ce9ed2a5a0587d4257ce95db4367d875b485c6861fad0efe800409e9f6bf577a9c728250b16bf438b3cb397429357081ae59e0573548a2dfb668e6246df5751fee6c903e704add079b9e5228220dbda7ffd676bb2cb8c3bd3bce128fae9b8175a097825b0ea76d89be9bc7481d99339f359cdb84bff99db52dee7fdc1a4462822823430c818ee8c9bede081c791802b0042e4232789b00e02486741cf379fa120f577fc6e160477fe969874093c6706a98742075701f3a89b32ff26894e65ec36ef530f29c09fa77163fe401434ca90225facea4d70661b1e958c6aeee161cf78b413696081833db92e8841c222913cc4aa31ba2f63508d770dd10a682e5d5a2423a7982fcb1451ce7a1877621886f9ccacab468501be15895ab38696cd9e9281863e9b6c122a9e0f0988f06f4ddf85659ca878133af9ad58cee1abb1cf1de51e7919e32c857cb75806c9b4f7943928f037f974241a9763480a1eaf2b4aa13446eaa113fa2266d6d022072b324af27ba164c212fd9bbb501e7551eb9c7d94efd0b319eb1569783dc3935c06a2fae0941a57f57fd4f17a374ee9c1798d3d02a00bf5f5dcc707255299b47c42d5f102bd758162a0825bfca18679cddb39d7ca2808f9905bdf2bace737d85437bbdeeac90eaf1f6d11ac54be4d1464c2f2cead03cd55ca8b9a66c03e41ee9ea33325a6368d9ec8f7efa69370607d23072bffaf9e97a0aea24f896f2c05c4d232ff33b853c50f1efc4898ece84fdad63d5a9e15cd3f016cda997b66a928dc36587ca9d29d6783338cb45222789a62097b0df29a218851eaa5afa2da443a949cb228ba117707d8265072fe6272653dbd76610ee90822eb0746a13c708db3130e7da80e928c68cf6ff6f7c006a938d357a81b306e1acade2a67f3acdd693c7c054461bd69866fdbb810ffff622ed6d27f06ee3f0e397e8338adab4687fcc8424469a26b97b600d9b3c67e15612af2de7b29aadf148739a255f78e0df49457054d7ea4ad2b67b360875ce7b4f08deff786b741575d14285dcb4496057d23859772fb1105784999b8da9425c1c41eb55f3f485049ec2f8091dc9a610cb86309d878eb57fefee142412fa4b5bfbc25cc2c18b6c6152da0a3436e4eb3dcee78464139f1b7bfa4878a16f34f2a28da5a33d73573b63e45c4a772375ef04b14d2eefc722a40c76d0a58036b0e860ed8bdf21931753d63e29f17ee6eb020c7d89b4ad40b825137a52462703bbedfdf4bd7b9aae9917db83f628bcf6af290ec03ce3c9e02d2802ee00227e5a2129f0919e62185d2ba878f7bd12150de7620b816ad98f3afbddaa35d83a0728ff82b07e57e10abd9d195c8f8a410e2078c3447a201fc2e2666c8615c2eed032248ef2d728f3d6b903ac946aa837f27a00bf389a9645f996ad217d587956b82bfff83e6018ca9fe4ca1c16c4c3bfe26f9c9865f2b8e2276f8d62aff0f9a9a67060c60efefb3ab2b10dd844113c30128d3a241aa2788646f67d2c633edee590f080ccd2a29688fd795a658c56235af1f4e22faac68f8720b7d146837819d9065e53060fb70c227f8b341df9e436059e54aa1a771a5f53ee1f371516672793e164f6580e2b040717e60ecfa4f9d29c34f9cf22de5990545935c21cfc74297bf38eb415d633907cbabe13f0f27533ab3133420cc03d7607bcdb1307a3d4dcfa089b3c3c7181884d18334dd53e06a2345dbd86485cc2136203d91773e5f7f29ea7f61e8a80c2f9d38c331c056042a3ec6cb6102296d9fc17578d9c85c32f216390a9feaf08ef9449e6c3f83d72ce15bb45105302b0e0f541cdc3c62a32b7919c36332d6aabc8614d2054680c0a9349700d477b92af30c503f084e8d237e0b61b1aa69ca423445e2e656b1ab460b5d783723b540e9cf334a878b63fa3686957204b82cb437c2eaa622482c0d45c0365eedfa3e52ea04600122ed27f56ddd01cd53f911515ca356923fb4b3830972fb6a0d764dce976ed352ce342f8a9ca27cac4431b75f7eac9ae7d2cb0e7f3fd8c8feff163b3fc3dd44588901f6197b10a21ca3a50e468aad91055c8299c370346f24ec57b41e7ea812fd04317120da9b2116d2d0654e08d1d79af6733478baa415717d902ca626d018b8483fbb632043c2a4a5c4d34067aa2fbeda4c6dfa34585fbb11a6bd039c6cbfe0beb0bb578df7a0621ae238643f932c66ed1dd6df6a9e797d07c40d9affbc19694fe8c32ca9db7d0c8919ee194aeafd032cfc961cbc9aa5fe9d3417568bdcd32b1181a13139a0c284b4addd840a171c67b260c65bbd51daa728907e078b9ec0e378625801208cf65cd34712cc065be2b187494cbe45476182e0f6496b00e5946d00232f27109a9e8446d2de041485a244f3b79829709a79f3de7c8142466bbef3264d60696abde22a9b43b2d7c70d58ddece390a244001e9d3b691f2c97f7ed3797c1448d7372b34f46139b112bf12764417d858de6d526d8c4ca72421ba41218081acf4b3fc160f54ec633f5585040b1b7c62a5a7d214d561a7d72067f8c63805207f68a776c5e9c59b43f510afb7d994db1ebd5036526126f62613e354b3d6582fb297ef8ff3d6f8f3937b2fd190f73d8e3d8942919f899dca310f09f63a0ca1f0ea3cc6b272e60aea8a48f4ce5a3cd2a54fa0916c0d3cc1b1da9fe61f5b8e7972fc65c60a802da146375e44d7fb8abed371873a64a05b8eb8847687d11dcb0648d3ecc841659adf9791cf797109ddd2001498c6ed5994bfd4e620e761b8c68f3322de4b661827fc391d9fdc7c77cb8e968a52f1b56109f474402aa61b77d7691373760b8cb3b665fc0a49bf197ec60d22168eed391ff8749bb54e64a26ae488e4d847fb1dee80aef592c86b18bc8466a824297b213a58e9217a582e8668d2202e40104caee6d227710b282484bebd335cba4b493a195380109ee77e8f93ae7db4bae7d2e91213d873b7645d2a119d84033bf29d69242d26f782c06429267f8d4fef5a4941c383bb969df906ff89cfc4a72f836c9579563310c685421e5a64cf8c48e708be0a886eb7b8a455b88c2655f4d19acbf66b03746f3f88c27b40cafd056ac21afd72a254af01e8f881b5e9a70a1d5fe15df7584112f0215e61cb87f8c729a7307159931095301253bfafc2007877f59e4a969f7335feebe267e71d823c9091b23d4cbf9c7c8b9c38d99526ebf716dd896670bc2dea2c2a1d486e0b513b2a4d85a3b8f6aa372a6c050517aabb0e05304d7d1d30de31a42ecfe7e81094d23b12479dc30967706de782c103d28beaa7b887435cbfc0bc1cf2bdf44edc55890a29b821da1b7cad1c0f3c5b58e253a4dc1d81fe078c02616462939b1e28fad884d9283945343d0b63475d66977637d134ed9a8015ab0c09bafc9c966456e213578e4525900d0925ec57f1cd50a2cfc55154176249778313c250dae5f7531a056b174624bd2a297a83fc436fca714a52a3151d110fb5e15d5c75b9cc39c48738b4a61df0fbf71eec3dc36d8fcc9cb48ad22aac3a803afac71b3b900300862694261a26c17b3a4e9a75899fbf309e04e92264422d8041249f44649e262034b0d96d0c9bef4fdcdbc8378a2f9f77ba00560fa483569b410b30b1a7f84f69a2aadccb1a1c8dba827b33ff771a8da8ce981e86064bdc7ef27d86cf5e322fff5028a0180d4b81673978aa9371f4b27dcf40be6b018d9a7c7825d4f4df07ebbc5ff93317f80b050282cd82c9544bf54502b45d3f03394dde7f255a53d9ca4fae73b469bfe92426bfa67c1c2761fbdfcc2a328147ca7f534ee6094ca95a737d87f5986c8c6e1c4da8c49f2cf5e04f29beba59dc60d94a7a7dd81677d72972cb9a894fb1671d4981fd7ea93134f91cc97f7af173055b8bd9700de7c8e55d3b71324561c484dc3789c54abf874953bc21279dd678972ad85a484b517da864a6a4da11bc6a2c45fa0e8eb50f25b8aae54627e5bd746d0f42633611e58ab73bcde0e8027196bbae4189b83ff61195ce6422659c65041fd2bd83cb4b439eea858e37cfce401301a7ca6bae4e018603e3cfaddc39b7ff53d4abf495504f50542fafc81b3c78d1125a5e6460261063be37d8dcd69de39d7dcd3df1457b6ca4d289aabd7cb989058db6f218a257dd9b11eeb95182d264878319b6ac2f3217dc9865e82a40471d2ed82c1bb9969cf3fc9c860feb5915ba714cb44a6ca7db177a2f7dfc8c8adb1b8e1c41b7f83767b05ce4b128a3f89e9773d6b88d2b949455780d39f7cf7ea5550848552adb6b611b850fa70e085014fe3850dd1835a7b92f1cc960bdfb090d4564e6c2b7e46ea0424c5278501fe512a5b6fc49a4a517ef45c69525fa9587be18917f478ba7a9f24ee8696c475b372a287682e9b3aa4eade32ad804573db5a5f66f96c1a699893ab111f8098d8ba059cd9d86e4c04ce3236bc874aa01d1466c1dc7745936304d3608486b4509967e279412bffc7a5c4e9787c8bbbc744d2aa092eb9730503e58a0ce183ec32f67ba80510a84c1d82b10dc959e5379dadbdcd9e272f7cebac0dabaf600f479776e8a1b5b7a98be8b02ea70613a37e5a67b751284da039c3b5ceb9532650d7786862ef4ef717c7b9e9ee4ceb9111e5e21f949b9a00a6d344dcc3f9696b4e4e65f506fc33648f37476d882465d5df5c9cdc0c941424ccb9dc926ae84f60235a3fc0a348805feccae290a135fb1ef4889b951179f421af3ea46fa278824577a4d713414f07449460c2f022a122b105ffc1c9e05f8df8ec61ee2d2451e0ec6e4f816c12cff4d26f6b230f3d79a1069a2ad4ab04805fe32ff2dd37fea519cb8db04b4ae0c0d7b9babe4560833fe3a5431bd0b41983d8e3d20d2550879c9c28f872d050bfd8cfeae95bf32b3456926c87257568b4ccfd810a68e39e5069cba1e529a4c8aeddaa0937ce3381cb7d016080059b4d7fef7e5c0717f78d21eab1762a7f5d0798ad4657bfcdd771ba0fac126dd4c89b7565b0d1b43234a36dae665d8fd7c131ddbc5d4570bf8b30c4af1ecb009bef214ca5140d0d497be02a2e8e59014c151b3d685cd22e5d4f1e7b505d261416192cc7656ea90a06a466b943597c15756312544cfeb0c18dd65f4e8e1f1f9d48bcbf83e0cb25e4eba0e5ffee4bbcf930c0046b897d891a7f48e50aa8acdf1231028f3064d4bc3c33c70daa71a4a43cc9a1a7baf1141f0f14f0f201db02929307ced512ed3a693a122fb07a4e8831c99cfaf931ddd611a599b896756cfaaa7a9647359e6c55450f6d760f9aa2014e85fcc2eb9ac4ad45d250d73aa541da19fddeb1f4fff009ec7e7ae2a72a796e3f67af898dd4c088eee463223715727d08eea4e9ccc8336d7ed69d657722573af40573b224b698802ade34f45e5193bfde1392da3b95949864e732749a5a941ebc963fbee515cab906d8034641a03ff513aefbe1d3e5fa9eb510447c341d5beedf7db99f16f227bc4d5b1b2819d5270aa051bae2b59eb4b26c28ba2f421dcd3f716f0f51b37cdfef4c35f6c54377e800a3e752a040cf4d9a0bf2a49e8ba795bfa3a0ae1735fe4a6f3353fc46147ec3cf6cfc8d38f66f7f66cc2a8d1c1d68dd506ac6070a1ebce93bce69f9fd8bab833a276688359af8e20a4ee082ebff83ae57e4cc088cb90e8f24f944a1da3f97f515a52c55b04ca5256f612ebab550d49a1cefd76f93e4b1379b36684315eab48ced7d8afe314f85975623bf55a753efc083fb64f48fe96e293ce6905a81ae9aec53f5da681c6ee83492696652b623b6799e2d8662385212a8c35693098b4ae89877efc96415b4dc1ffeb7de45660890efa0eb369f5eca511a5c904f0174310b9ef6f5e4170ff5d2446184008777a0659f07cee36984300d1bf3757acce7413c41963ed0cf1643d9bad67fbfb75ac166e5436b11aa173faf2fa6cef105d454a2c3439ac678166d25ba782ef501cf49340607e18179d12ecc1bf484d0268427154cc05d32958f2b8606e68627558aa83458a5ed739eedd359345611e5f3d54f7b4b2a6eee37d52c7adc7026e5b235be469ee9e189169905dcf9c84876e5b9a0224ed7bde73da53f91fb243180c456c062f02de2786c60a1a12c75e245095a243c6f13c23e5ba383a284999c787e956a9d35bd45ce69ab0dbf1a09d1109a721e88485c38890813c1de1567d2adca922c5de2571a8484982b8633ab704be9a9ebe21aaf3e1c39daaab826e9db3991b7f7752edd5582b9a3c694d21d71e465bb8ed485b225e23c05e663573945e3191202173edc6586215c96894e6313496d0639526ea7d67c7b1dcdc54c5ef4ed27279201af77ab26d402d0957ec5edc2b83723a09c77046dbeee3d9d06e1ee9eaa03057bdd96d8f834f1d4b5efe49dd32bc55292f7c01f6e775066ea6f0ca526b0c8bdfd7a0ca64dec9737d46fb502285698d77ce673efe6e91c085655de96815473ae86dcf72b1dca5d9233d0c551976911eda1adb040220e24e22ba88de6eb55357482888bc86a4b40005a3198b79230b63760ec2689a6e4a028b122ba48a27e56b5b0b94ee2d6e8ca80ce752fe7cfb27648d3a9e60e84caca42166b96a74f4335ee5f1844ca3925ba383bc16ab0ba951051146996f1d2dc9317ed537141970d53f556ee6d9641ebaad7f6a034fa0657cd997d8b1c5f6e9aee4587ac4821e440306e9216186b40399153820f7aac3d14fdc0419d5234e5ef3ffe40349ea992ea9505b090c20c3cdb87355eb2ecd737fa92181a829c5000af7c793524b3d6bf4a7d0fc861d41d64a341d00434c999c781f92700b895405fcea7bd96a190b7b4285b8973c9e4d3f457daf423a2c44a98b3538536aa2eaa89d43cbb23f93a5fdb82517e7cb4d4170f47b4ba5092b1a26ff705c25b11ad2eb4bc672f0888577ab132ba52514c2007ae3d1538db43acc854e97001f535d93415e82c26475f87408acced73ed669d82c50bbde6855886031e08775de27102b1574b3fa21e01a2f50f32dc8dc77c7237ce0e0c9c8de15286b90478b41fb9e70bb8ac341811887055ee4f89854f6a655c55381306db889b4d32970cf3a8907f34b81b98299033cdc59b5d8d2d8df4fe2a5091600bf9a98931d65371f4c9a7b03593439aa5bed9ec6c938e3009b4e3cf2a17ad4d2de3132daaab1cb6659c918b858b76ec0398c77cd91d674ff91b421d24135f105439e33bb6bfe9a12d6727270dc5d31ec8f78b1ec9064cfda274dc0cca4f69511d585eee456b6698a3c14afd2f0fda4da9da035ed593cc42db4a57d38689d9df860e9f3b92d81632513bc9569d7ee9796920ead6ff8f7cee7215a46fea9bc4766aa971e8c8fc47d523b966fa1d4bd3087895ad7adf14682b4a6c24b9271de5ee159bf19943355ca78ce5f1bbbaf6d0dd0fd966a6246737015e209d3c31864aa2ed12f27b9aeb94f6cbaa5d90d83162a5b2ea7d7bbecb8cf23316ebd724f6bf35cfbcc95230d13650f3143d2e1c24d332024ada78811ee0a27010d0c3d6eb9de467f0d7fd16f14255b33a905781b2f1998ce40715a77a9aa8c29a13da4c1277e11df43eeccd425d01e615cbe6aab3a2240fb7d74a7897dad431db007c58df9b3f8864e6f05eec6f6d03e2f38384f0f206628cda7fac4cf1326981084e64d6e6ab2af1e00257a94fcb8b4e4907fffaadeb986bc09a281e0e64be43c63bd86f0ba83985a9ccbfd80aaef24dd60e685aa2006008819ead65e02fce9eec28bc1e9adab4ade37e158694a61917f79ff9a7e9fb929d1052d60c2f3599d329705397335e23d3cd67b2649a1929f125b5e614133d769837591ebf91c464e87c6f28846a0311d383c4e7d03389b07cc68028ba0bd34e606ab3036bf2bc75fabd3efe1b0fa691542a394e1d6ccfaa802ed3e5147147e405d3b12fa934462e9a36af3b91d2b50953fb0c5e7fc56ee4530f61a403d7fece1629b8bd2458200a6530c8b9b98c796b611a3ea2fa7ea357ec4c0dffff7c72f9277aab49de2936cc128d954f6215ba35a9b34fc6c41b3d364b1071d5715407007b9a983a9a52cf2e797caa73d634a7f3d468e9206e29df79a88b00fc2232ea2ea8b46d46a6cb3bfb37997268bb64b913a6b8c96e348ed70a5ac062ed9aac5f193e8319195c3ca2ab7897d84b997986cf2ad5f6fbbc5928431f6ae99ae0e6621ae13ea3ef65652de8c5f0de0aeb5f96af57598206c50724632ff5faaf6fc55c269b18527a5d1e9231428d9c53a71fdb947ff3092da3635a548970859c1d505026a6454bf21c593823f3acbc76c22e83d6e59d93c2bb475fb3de909980cd8c8edc822ec49a5e04e7d50417c3f1e561aca247b37abafbb66f8ded58b3cf8f56215ffb3ae7a91969fea693bdbae92ca7a964be1a82e1a1f3137360961e3128325c57ec61037256a4603893334fb4b7067bda630a94944969c83d168d9065296ad90cb055b1d8e4f50ca52b2a6f853d2dae36687d07c2435938d1d0142465ffc44bb660c0d1b91cd86aa37a116555c3fcf40bf5a50191005a00cbee1a9e8cb70585a5b6b4a3766b69e0ca840bbf9b9139874f756b413bea72010c3527381c339b7bad02f67d7332d2cbf9023cd38d104275c6e0e49a567295ac0a029f585ce6f3c1fcf5ee5a3c5b202d5eccf803d7d353406569f5efcf04b3bf513f3372712ba33932b5894bdf920ce0b23731d45eb892d008415e84708b1492e310719651ed31511a01c918de403509086ad6cc0f0cead436e53cd51fbb10615f1552e29d1cc289767f7df39f1ddce55d92d7abf7c98ff17b1cb799c50bc6fbbc22661b3ef9c1c74129ef0cda5b7cf5009f1942beecdd1089e6d3b7342e88d4f22ffe85f3d8e66d857c907a48d6fa6f705335b984d6df8a9f0407bd64b777520974eb2e562836d6b6d90f4a3630a5f12b50ff086d6312119821aa83d831d0da01a7c6514fb74d00c02dc6f13b1d7111def3a34214ac65544abe21718a250909893f290762baf74eb53f753d5e9cfcf244d24296f0bbf2a1e6a282c0517bdc4e93a8487dd998814f854f781c38f27def8b0196b36e1b6c686819dca9e07e0744ec758ea1590a0c81ddd0de0c47366722934c0228e88d9cbe7f9f43415048ee7c755472b676595e6386e0ebf1f13c0a292b1c3c9316731a7f56a49945b79b6de515a11635df33bd0ba26a576ec0ed871aa2e9c733526f45c9a8203e8a267957706c01d443301493a2b9982838f4edca627567a72dc4fe9a73566a107595d3c0fb65bdf626eac2faa6435de31b73930d266b856fa4bcf6dacebf2955cd6c3315f538a4d3a325f18786342fdc28cfb78fa398d146e819986dc0d91f42a54e044e95e26231490fc26d908417ffacaa08bb60aaefc69888696f1c2fbf3131fa9e75c9a6597a34f8c50ec97221d152011beabc6186f54b41cd5c61f9e32987aee72fbbd520b772f90f37009902ba5a778d5c2641e811671a01ca74514fc1841ee8b40a7a59fe78aa7259674714f24ce0656d9a962af109bb044efdcfeb62d879c33d9aa2b56990201674307038e29f92c4d9de5f2c4f1785ab35aa6ff815dcfbaa00bd98850c21de9887238249931f6a66da1e54ce4d5d48d923ef584010dabcaff8b8867a120c4c540aa896185ce6f9b2df441c73ae33f891dda636baa7138447c4efc6f6b97ca8a5194a8fec291c831472b32d46baa2db627e740b3506a3fa7d865d2f36202df89c49fda454c8143b150d1378055cbca5a7bdc75a827bb8914dd409ebe2a56c073bd30132523a4ca676ebc912d86c668822cfbea9f0ef543138e25575f42977fe794129d71bb1edf8472d0144818868460aca98469a2a07fe4e7b7907774e0d103ef5fd7e946cd3115d52f4d96a8de53dd964a84adb81ca85ca25601f008731fedffab1a850dc2b1a99d63e5c0eab5ae94f2af25fc374349afd691c83bd4df8d72bb1158e69e9386eef65fd2c2cfbbc325602aa0f5e850d9f8303ccd8c5fe93b242b7c5e98a9394d604ad1dda00219f7a029914a81f3bcdbc39c48fd8c7600c6ef8a9b48aec8d513428963c1c105f4c502977302b3ef376715236386411be7495db972fc5aa6f3968233ac0dc54b6f98374660c301eabe019292146eb5ce80d0d4576aea8852692c7b5638958443443538f42bfdf5f80c643bab603fa1c41bf99d1401777700fa391683559f46f37e8a2292ee8bcc9e5eb2415b82d6573cc6e514e637a28b76e93d45d83a5d307467ce5c52ce4f099ed30e6fb16f01d23e7cea82e45f82ea418c9be7d37491450eb33f2fad222e8c6afb62f9c97183876b8889fb4fa722982a8095a8d11b44ca643ee15bbc5092c0b5e8c4ad3ef5b55e3e34a7a9f77a26781f5169c2334828e8c2750abf90a58cf1ee75bbd0bc7e69874aa1e55376c86de0c70f39d3c29a526d3e27810fd23457b67964cee6bfd0c5ecbee4ac94ad1bd6f13346ddd2296d9f9fbdc6f132e567bf67b74a6689fcea287e40d49f5635323b188db338aa5130d46ac9f15f44e5d5f502dcbcc994c1ea4b8e558ca611bc24326bba1614117da71fe04e37a6b00ae4c9d966583d7c0697e3a42f723b0780506ffeec56bae20b5fa32adc672a7	\\x7365616c00000001aed39e65490009b404b3732712515d2e66505e077a4fc3676a9669b03f78d33f4ceeaaebcdb29dafbf92e5c9b2b1db559dd80b80a475a8b1f823969cd4c096f76605633bf9c23209a7887a915db4302561eb7f14c719a803677baba7eecd7fa20f0dddb27e18e661ffc344427dcef466b87d5252dcd19875a6e38107ac812cbd845eb27da4ce00ac306634b9b45832b4a4ccffe344af2547bf8305a700ef6ecb35577093480bf84f79567e79fd38de2bacf326c61461f1e3509147b9602a701866867df43d62eb5de961c9873d7068ba77c25d1ba28d2abf751c28042a1231721bd807a322d275237b74e13fd14b2cef13680a015edb8f9bff763ae8af816c94a47a5d081b701f6f896673cb24ba90f8f3f81e7abc1af52d5b93f86356af1199896d3b256490e327de30fe3e238aaf04d581a44ca9e4d0ebd88528e008c17b240946be694c81906d86b30eec7a75422b0d6a10716c9d711d3f39402d04d9cfcfe6df2f8a5038f8339a97f29b50c88c24ec2ca2882d44e9ce7e466461e981d896a953349ecf3dd7fbcd8acd4889fc526878de463b0b9893768eef12cef41d22b68923ca5289271fe9fd62b0efc8a9c7f164377302035c7d3c6b286f48b14d30af67057143bc4a75f1eb4141a96aa3294ea58f265162de027bcada3a4e2fa53b2e83683a6c72b3113c637ea3d270199573ae25b328ea9f41ec0f6e22d2d3df86a1e0baa1cb8d550df7bceedf42ec9185455d227e087f9e43235318402c766a095c1f74837ebcbe6713d398df4b5a8e5205f3509007d5d29bf3e8da6e8421ef51126b80e7e4d9cef44516abd872186041403d3d44d285034b6aed1ef1bce81ccc9936c07601d171644d6d24da0688be124e93cdd1335dcda2a993fbe3895e377d719c34fe9f4c92633ba3554eb0c905908274f2bd7a2758b84a8982d88d74f427c36f432bbe8e98b26ab86f799e0a44828ae45d153412990c8dfe0c54ad142cd0d5cbadf3cb02e5ccfec57ec62500ddc498e81d5c2e6a1ef0ad594d815c79decc3208f6453c67107ad4d6ab3963b70db052d57d69025d02a2b4ca14df62743bb94318c13126e7e5e0852870891e576f73ca75204dfe531aed3bc92bf4f27742b7fc82ecca63ab670821bbedcf223a8ad0dcad9cb333ef8e94055beca4ac04bf8bfc30c0927e2932e0016fcb87c7b464c8c8812601510c4f719776920636065a33a17c126d7d2d1a88fa5d5fafe9f60e95eb2aef6731918f002056342e96ffcd008090996626880d8fb35322f22d799a26c8e97daaca31b23e84a1f6ace3447a8d55ea147bf02e58256840e4186d15ec58b13851d8fe01df93202fccf7b09ece81c637d46b6aa501234a14fb65ae865d68cd501aee5dc1febcb9ba0c85b497ca4a177f2eb4407f2a432a49e7bb0023c45626cad22e5f5ba8c173dc2bf0ae674ddeff1acf514e2f89adc5e4dc791d89e4cabee114fd52fb059fb105b9ced5f327c07beaa624393bf6d60fc7fb2ddb0ee1ab895aa59384e8b4cc50d23c67b770bab03886ed1858872922eec4804c15246d3c6ee3a15c55c576575d92c9ad792373953aed62010f38215b83e6dd3151bf75e239af1385f2ce989fb0d8507d6cc241a28a2f67c7e18409748f2f89947d7d4174d548f4bef31021f0494b0ce8c43ef54af95813dda054e1a7e9854c46b2460e9de675f5aa138592862d3f45546d8e93ea89ee1f280e0e5f916a4fa4787b66e7fe24a265239c1d6b5f38532916d27f281110f707bff79e7ebf00c6ecb697e39df102da87a7177201c5d86798dcfbc4df6bb9fd6cdc13e38fdb2ec0adcb3b08b1d228b91a056f9244be95269e4855b815be6bd68c40f66482925ef1ad4431e15402dd7c0c76d4df166d9ca8f536914914b8bd846edd2117bbd10cd9cf456ceea775a867013db2efbcecbeb8361be524110b93e91943f5a5f99b426cdcb0a282d8af4fa50d6fe9990c6b2054293f31572acc20516b2e94c985865b955a4d852974409f906ab6262ab72bdf6921261736ff6d1c290d8ad365cb5a2278afce6b21f913c24cd04c336e8a50abced07e54a6c6e6b43e611d221d67bc3905f87ce43d7a03248c45e9d09c05ec58b85b823b3f6ee0355411f59f5c63caac6c14acc04f536a9eb69d00e17c97fd93949036d7012ba1078497b63d3723b9f5175160491455ade3cfabfbbcf74ae65bf54893ebc1bd6502c868d8ef1e8acc85b6abf4f3ae6bd1b09d614ff06d712f369b589847bdc11650a8490eac1b31146f4fe5882782fdad0e22b7d2f9f406ff81aa6bd64ef7de020a46ac832ade28809d028c0bb93581945b30a326e7588b17532c5c9f2d42ab4908cdec6ce0cc5a876a6d29adb262a286eb10b25e0e2eaf5040712391edb673ecb5dc5f22b2da600be2813c5ea17c92711e2642672c4c273e3e5336cc9b873ff7e8ab913ce582bf2482b081f8786a32068ca1bce0d7fc1c169ee217396c25b8040a385e8fbcf4701155a9146b569db1dc7c7bb786c243b9cfeb7011abd6fbede1d73d0646043b495651f375c9d31003e3bc6191b13f38434462a73ff83dda3791a8b924cb70982eaec597ea4986ee0b178fd5c7c8e00b3f353617740f4e7801da0b165c7d49720b0a1644b85677ae81237dce6b691b1988c31864413187a96ad84434dd43afa06ab79895d4279c5a46bb8d750ca83601783ab892bbc3a6c4d7e10cc2d85cd7c5a66e20a74da84141b9c7b8ca2d3fcd23e97e3c9313af9a6ef282855147f762cdcfff2b7ac9d93cf0b99b6ec3e2d79f7fcde60320781bd1340d0a25c02e51e80c1262048d2ae1cdbb4858ec0c913377012fd2a2bf78a50d8effe2825e700733360373d7b08140447f65a880b5b943e6b19a3bde5943b22a7fffaffaec29bec36d1146ed68f2fb2c9ce4078a72b677633e2869dea79abbd78ab7a952e5c3eb1535097212671382568ab35129ad84c58e054ffdc3be3364e954f70d9dcd63bacf0ad33bc0b8294bbc23b178695c3b1809ea8eb17d33ac0f5532d85b9d8fa5f772234e12816364ff132fa58c7ba8ee5a76be527a85bf29b1841737da29caff54392fc0866b0174dfd09621700225e8f07aa4ea59388f7382ae97130ee0d0c1a30740ed0e8541df252b3da9844619ef155f1e031c4c314f58f41de6e65586e9227dea6c886ad44c80fcc14f5a69d7fff39b3d03a9c22d0252539d7eaaddc344fbffcf02e1ca8f50e2c2f319411e768f22e0f9dc3e48331093e7f9f9d7e269323ff5a3c9d26090ff8e550a5de70916d42147c39ae9338091f0a3f2a9616a81528c197436d5c9a64e9da7385cd254bdbe297fa2e90631d6c154fd2770101b64101afc7bd4c13714ac46f387fc6862752e473962942a9786306452baf7dd40811d5acf88dd2b422acbd9997e90f723f8cd8e9bbd8d5bb769fd76d49b87400911752d35d611dbd70f9dd8bd0f669ab1b1cc6d17d7d27c1eb41945f065a4a0d99510c5185bd17f54a2559b177dfe33de70e68658a9d14cb3ca4bcaebb27423473ac99104c248dc0d021c9508cbf82046b5803f6089dbc9ae090d2a9802f62a167e6a8e285845fcaf6223c7218d15cac032330d4d7f0ffc65452a4cbbf5f4e2c699e1e49ea086e437b943e22e74f8a5a5ed01804bfcfb567aca0abf75ea47b8eeb87f49d4a0ad6f7b5af25e0daa858609c985cfb570e2a304c00dcd53306cf454e127495032ea9efd517f44cef45eb2e10231ea9a49341fa48a959bd84f1420dba29c5a82dc03be3f9c9263f5408c0284bfb8f5002c26d343eaa54524b2938b7a56c238b400dedae07b528a26138144357fedbdeb51b5cd8b07229deee66bb89aec723b8544444f193452ad89dad5e220afeead4c163e7c60395bb0fb11a08bb89d346c8eb52c0eadcdd54fe5bb9872838ecf4083e783aa8a88771ecc83780747e05100d689a3e72652c78b3e5479f289f4665b702424c8dd566d1ff8decc95efa1e0525738e5120cb4f215f178cab45f3dce313a3c1c5fe3b901abecf97f5c3836f4281493a110ddb6a6f10d8d217bb0856ae388ff41e6c611d694ad0f82ec61c361e94843622cf483477cc8fc04d9df5bdbda7d681c859bf39831809a73086fa18390930c4df5303af6ed03a9156b3eda59dc78b8a32f61184b19731b61b994b172023a4298211c2e94325233e837a45abe0674e53ac662d61983e352bc266fde0a3d453218f0545fb069b4f7d10eb274828cadd7a2d795c0c55826592bf5e6dbfef8478830256ac12cc2fa79de34f59b3e652a0c900a5c4526c12192d8e9e7899ccfb804d78ec631f39fc7ac34c4ede0c0ede3767961a9439894cf89bedcfee22eff986ab72a66d7b7a0a3b7a019bcc577d6453ab077dd4a8dc04492b635e52523f207ddb14e457f3614cf7714efddb5eebbed44b4d461f4d775e2452937a445bec9c3b235732456d5fdc8e2a7b921c76d881bb89c8520c052f4c6b0518bcee0b1ff031391f045b9645b34c7dbddf4e444abfa627867ab451e237e75fda21fd5ef1e0c043ec238508e37144ad276752fd65e03ef3eb5adee9a39b28286273627618ea7489b31c9f886d0cee1923c50d50be0eb0eba4e249675e3ebb9f08a921ac34cbceead8a7cc3e19b7a590e71b66f4179175ba51f641b01cd1de833e8c2ec249f29c9a2591847b5987ff808eda51cd60a984a2cd3fd08c60c9b13d5fb8a26fe98d7aed4a559d9c0313fd31f2dbc161bb728a0fc1c510167535885d75d51d6f4fbf4accfbb38132d0df2f183fb089fa5b7ad0dc5775e2db30ac1f0332a9aec5c74ff914922f423a78ac0ea8c392bf95f014c29c45a172498ff722ef4b9e387575fb066458c2a21b8de468e5362bafc0beff2fd1e4075b307fc6dc38e0ce01d44f54d85512b8b6d32213781d9c02d8a328925bafba7981efb84c7a1202eda3c6ba06de1e2adc45f9c25647f90769ec26af10b23872115090bb222a9b99ac03a7929092354c1be5f7d8130c2315484404a87ecc087d63714b8a2cbe2a747faf93b2c6e2fb4dded77bb2d9fe96ac04efd466cb428f701b3ce398589a592d9209316521184ad3ad973faedb769b0cc1ce156e819c8ba3b36164480757d8bbdeb949453be835f0fd621177ed51bf22b854bc08e54be5913464abe26d0ee18d432deee681da5f0869fe1e6472de1db474206d3f4052a4d43a749df9dd5b561882628c9f75d7b372aede3e59fd11232604dd3bb65e6612be5be0e9e00ef16bfe20f544716c50ae60ecfe41bd5b7f55d295632aa85870459c1eed937f488dd26afc972b8ce8a745cfe5182a4f10ef0fe2f12bfed19c8ec9da4bad5047fdb229feaa9acd333ac1d8ad7e7d56d23a86e1db384e1f4f5b87c65141e91b3511a1aae57f26d425d4934fa120554600267ba6cdf81d646b78f33bbfdb662da55ce3791ea3ae9d8df7fa8e7d0d736b93d30477f54daa2e336f6e540d95861d4d9d5bda56cd4b9ed8be2b347cb22a878f624cc292e4515bdbe96e9b2e61bb74b63b030769c58759fc3fd104746e2aae972ad090f980fd75d0d4775d3c6cbd657365871bbf77b250d6f8a4ec482daa7eb3e6c2f74799b70051cabb7d2d50fd77dcd6eef4a02642e1cf931c542c678a2d1f7e542967c8ef8af6734dbe12adf4b38ce7ca001bffba4d9f49cce46b42872b9a097b87ebe3d5ecfc18460515599a69924aad65eb59909b1daf4a48133df326953fc6a4f2d7cb6a52f3c16d1ab3f19925ff85f6f7e76753a38f9a72627bda94dd255f8c763cdefff7bc12cfd6c8464262eccad38ab7cd8898f3e06baee5302978f926a9104e8fa18c570c8c02d39a0077525fe714f252f40fdc78bff8e02b321107eae28e76577761cbf0ad83b9a8d54de3acd9efdd5aa75f88941e502c6953dbd72833353bf203780e5824ffb27f779fa6297f95303d69aba8b2538444d9a920baa3ca2ad8340b7e015636dabb2c1d96ea460d6a13fb222572929c4c68dc6cb4c8c9656b443dbc34ed20b05a6ec6cdaca49972cecb1b53d9b41f21b0f3a40bd71116a1be76f2673f746b0a51929051f9e6bbd9879342d6fd50aed29559f8ed66c31a9a2b94d761793ca9950d892a9aac2439e113b59645fae956b9c468550455bc84793b5c28721b76df29f3503a4541af711d865a56ada5e5790f36eafaddfa5db5178a6e6617f847e7a3bd22bc86b62ad9dff4ba4d88e59154130aae6c3c3b5f60a345172cf3cfeea972e0a6be9983ae34299ce8e4e8bb9106a021843cb0993e793c61558efedbd22bcb537f300a8cc1bf6fe1d51ed9d72367f09b48125162b42d73b59f9f500bcec47b37190a38fadfe0092b975a450301d25d34d4d2a439b4b16201e4038e231e3c668b4fce944acf5d8fc29445ee89716876ba623dcc435c7a86260d87afa0ff375e633053bae3b7334b4cfed86da6f47db44643261295f19abf58d58f712decda5f1243ef7e52a812bf6fa871738a96573c2633679b64f3abe8683d825dbed0e842495b61869f3cf389c980af915b041a5400db807c41488c9b271dfa0af7b91a26707040bb38425fa32bf8f61ceda6e9bfc80f8808cd005f9497dd566933a0259d95cd491409fe7fd849f37860dda78f8fd22bdf4f243192f418a35025caaeb44c7f1663a8a42b08632983537e9313b239f66ea5ae0cc1b97b5e50f92fc90dd7cf8739cb9ea4935015823e6ff43e836466991df24fa96da05d25214e8b451525bf98f028e0f128fbdebb1176771339385b251271518e6cd350835b5fccdab79efd772787f6d92200d781cbc27efd15e778b8d17b3fd103472954f98532e333241d34fd8cb69d4ce0cfd163bad6f55228e05a538357871db309bfea82725c15ab97b2f110977e85ab8b8ed181440cb1b4cd8ca3efcdda931a007d02e762332c0bd80638a7e141abca08c60ecf4d0e22243e13a307e0b7c850e8c3a41e1ecc34aded4632822bbb44fd16580de17d14e39aaac7eb77b9d2cc65ba8ae8f8d7dac8e026656c438493804d5387931f31b1ba2301d7f42a31f4ef450035cc3787271d226c830d765bd00733bfc5e5396455034fbf7e104d19056a5ac031e86234c519e478697d69bc4a6e7d403414d435e68f4ca1654716946ea3240f6461315c9fab18d82edbc1dccacc5aac4ba987f10c923c4b55b7fda30345825c0c37e1a567e4782e9a741aebeafa9480e02008ede1c23a281d3d2fa35489215420bef17dcaa5af581c2348b38e5344f92d9f3dfe89b5cd4b4bba7083edf1d9dd34b12dc27d4123330b89b0060c6b5100e9a095c70ad0873d6406b2e11c3d56737d308a0031c5a88b32cfdf27f20d92aa8df0e918e23859d1c88757a454dc678c368b7f2bb405e385d7a1e152c6d07392129c542bb4a4b70037835632d441dd2ed1ba9ca6da949fe63382fe6dbe8d8c016f041b7c855a52d2eb6dd5300fdea694b95ae7ea38b260e528f95fc721b255f96df007b2ba27cb3102f16ea422b6d155cb1bccb134d7b743467475abbc88526f3b29cd8a78c0e34b17066f8d2263655c682d353f07305866243e60590c82222bedf951ebd930e46a338ff44787c105ce1c982e4e92501cc274bdc9e326c82bbca1bde57fa9927e291fb54dcf7c0bffeb5e1606946b1f344c10c0302725851806b71ddb52e0f6d1f0301a90b76cf05cb08988e980ac7eec2ed6095bef730a83012ca2bbd49599424958806a75deaae315e40bfa1988a4ec491f78171ca3037743bdf915891895ec14156ef55b43421259ef4b47d8584e13629b39c2d9d933682bda09edd721e8b4fb01726221783f0d34551630c75f03d477f7e8fcc0999b402bab9e8d737579ac0b57ead80dae44792284b20f91ae07c6d87a986f70341ed8bfdf7fe088ff4e3b4f660b933fcdcf4dbb8d3a615f201200ccbfbced2a5a7b3690722bae237d8d95f11ce392b7477f07544ce5f123d57ef73925fbc46989f93390133f689bb3d9127e701414956d8b68d1695bcabfa82189b2eaee66d4c6b3b10be1ffa402c2902bcf8569281a5eeb4656d50038e4e1cd12a4977c8236f0fba856478aad8133236e4b6d4889ad127cc3baa22aab58166d40f5f84973a5c07905984e387ad6c89831981f559a02e1cf6ebba61dcb6f160d3ab09214eed2252f40db7ebc5eb1ab3aea44c4bab8a8eec2d29080810e7ae60dac42d00cb617305597d90149b31d32c82dc73f4dd3369c243886240d42e540750305e968267164b80742682af6833041dcbd2c42f5ff74605d9ad98f1f102da9919f1a704a73a5b35256dca8379fbb3a73857094f0a6f38597ab470709946f9cfd46367eca146716db0e8a6c16f158ba6a8269d1050688b5b68bdd26fe72ada0b6cbb9c03b302c3b6c74e658555cefc14ddf157004f69027f5af232749fa0036a1c8aa7fb9ab3ce79f385fdbea36e14d35369c3117e5fa1eb8e43e1463dfacfcd348a0df6f94c9e4679334b42c07a73015235fe25812c10aa0f594b6d41efc99a3dddac1b6eca872dd6daffb11d549dd495533ad6b15327e1b8d32d181bef14d48bf7a059ae3989af1f89193cf4bf02b39a337ef06028e1a0af78ac821f2b36d37d55d2747cc8a95a0df2d7c7b0b3549c18d840530b723804488e99e9a8eadf0fc65924600cb765086c42704108784947d45ae13b899263838aa891159a32d86912fe1f2c06725ec0f256fa306683999da09b0fdc41961d5ce27703acee92f54278e600e64a0375e450d2de699ba2248112557678f1be64e314ba5446b05f1579e4d2309d89d6b8187c514672bde54b652272bd48774efca58270a5378ce56dbafa824b98783e0d059a31f321ba96c7a0667e81b15bdd04445e1d46c576a3443ad4f5baa5fce539952f1e12e5f6bf255cbf0953dbeadc4b27247c89e190f933e122b37009ea0daa1879bf1de5e43d7ea950c6c0f704dc9633aaa97ee1f497b49fd7792394abea071c8f727973cdc90f1d3f3581931910dcab1653f38131bcef346af715a90c4c66282ff63cbfd229c65c5331e31feea1cdbbcda9df74d570b6c02ca3c59b0a83513c5a1511bd9ee99143385191a20959401f34803ed08853c209f2c227418be7da97dbd58a140446fec175d8828e76c01d6951a15a56d1f23f3f469367c21dc86594e518b444ccf50bd4daeb2f1215e52e832313427d6a71ae7ddd978e2178335d1a1f0c5185963a5d41a2aa8d4bacab605c08bcd3f8c7b9946a7ec49c128edc2d22f4f35d3fcdaf4fe0092214cf612947f4a803689fda618aa0a6f2f2d9beaa8727442d831a35c7bf03eca0f35bd843adaa493bca0397b9d1f8f1e82145b61539c4e050226e039794bc4ca9a9ca07fb29601ea81d09e472086c359be31e4c25718f5b6e019b91acbae2f2d4b9f64cedea84086d6fd03e01ec13436c003125706c8398f7812721d0df6cdc42f3f627d11848fbc2231d86b95fa8bd143bf1fd32d2c65cc3df3b0720b836f0c64ac31541ca1c30b29ee2bb89fe952374f18e24a1a2528fc1d8aa4c16f674e93ee2c49e4e465e00e6165c9b65eb61ebc71507f0197bf66f01312041bc870599bbf2cefd70aaffac6c6ab77333e5b92bafe1995492ea37673d61d620e55ee38c08c9e81ac12c01dbf00174a7efd46c5890225eb53e6ebea02f965c84fbdb1f1dd7b5daec685cefd87e1bcaa857885e06d64dbb317d934ea3a1b07787a85d0237379d15c4c29908e8f5bb1f040393a097f5236e2a92fe0d57958a3b394535c728ac4a62ad6254a039292e29b9defe1cf7b97ce1960aa0b4ecfa42000a9c6d08183326dde5082fe886c1e39ca193e2be4f7bdfe11d134c249b5ea2f31409e10a54aed408d28ff5aaa8d34ab272a732a3d4143f66377f1160c33f0cf9c56800e51b175a2e22373dfa0df59270258811c78e2e21f749c4ce80a462ad92da50d01a01f351d293ce22538950250beef22f3aaa6ec322d61cf96b8c58efc7ec4cfc7a8747b07da40aab8c634fd4a89599fec14894624a0ea77d96b74090d3c56e17df917dddf128f0f21e36dca4b5e8a559ee9e9ccc9a6eb861d6641fb9ab9b6bf9fb4b91e1c7d4e058a05c6ef061aed35329607dc8ffe816f0878ed8cb85228591e01b46c82296d1e78a306a3279964935e0f3ecb77fd1e9cb5f3a2e7d71ea9bcb782e1df2a0fa4bc03b3c907a9d03970b648dae588e4aac1063144a4d87c4dd06b532ecfd6c2bf480a94223402d6a0d3bef563327aea0b22566e361b7ce97ddae873bd764da2069edce1d506786bc33d6ee442c1f3cb3563c4f19b66b788a50b801f2e09c580a6aef1ff2947c86073f3bd0d8905ebc07f8d237b340e415e170f163e75c4ba19dfdf48fbd85650c51d882e7a55fa8b73f502cfb7f40c20ac8cc2527bc3d11cac76cf259c5ee933b4b3ff89fc15ca9f6077c1bb647c850e1813874d811e64adba53797d22c7d7c0fe01898688f25103682d2bb632b40766d546f7bb8ee5505659466f93c68aeee851d60f62e791f4bfac7288be580e32dd5967b73ca459c584096afe5aed13822a8753e12325005c54ca1519b7987520ecb29d3132f80af1dcfd99dcc6d5c00ffa29b959b139450e296e7226e4d5262ef23a5d8b224a8fe8ea318c88e4985612b302d341d2d33ff6f296ad0d508dd114171005fb5a531d6e406b3e58918fc6b82b8aba740949f1e69898ff14168df1813e331747f8cea1bcdd5643063885a37faa1548ac2499f22e4c2ae9c6e9019f4ac6c7d0ad9df9b065a634496b0ce55fb36dab2b506bd1b61a098e216fa840fc106ddd36b5eb92ce399687694f7b5056d9c9c30b9754e4d028b9bd8403636c06ea5b533a15887db85c533ed78f92f6089afc53b4cd61835762b3e3d8b71853ad8b284e132bdbc7b6625a48fa6d0dbd88380d6fc404ed2b7da7435494dc40b96a9ab16b48ccfd8329c7494ad2327e8eba123a45de7ee6c8325d3c7437afcbf6d0a409b70cb16538900f057215377e9500f30b6a5a8599986c4f2d46897f635f42d6df9ff69f88efa3c12dec56035c2b326929333eba1be2e0193004e7f65b92ac4ae2d17c0e1086ad76ec63c7cb6070bd80c404312878f102e41381331598179a96eb8190451c0b6c39d2c2387f12170fe7195f7d0df3bbac1712300758538d6e0c5ceac3a9ec4f525d1f7771e4cf75148114f226a4f153b3fd0d5724fbfa6cf64b45cd546aa1699dc7a4f480fff7af09c187c24a33ac9d361f643f7990fc8497aebe9aeb935ecfd20745d7093858a1c4bc7c1a9d8a393dcf97bee1fa282bc7b2d3910b43f334901b16ec53521eaa0828d36c98303851a4b505a570c0523f1842c018a467e7cd21166bdcadd065816950c27785ffd7d335a757cf6da643c8329888785fa4d7a07c9df0d66d007dda6655d26da4d3d14157b8b72d13f70f59bb2f854f8463bd19588d946eece74f4301041171a44355d6923b32f278936282f74801921dfb05aa5d63a16303a97aa692113a1375bdcc49dc4af795c5a95ec5995205a8af6a9ced7395c4e765fb7f048e1f0bea388be390cd10c6cec5023d04bee473bc8461c6b1240688aa4a4d971b122b7adf5391ef72faacc67a780f66f1cf640677df83efdf62a59496ff8c744e02ddaca47cfdf1d5b8c309e98b3c52dc7cec8c97b673fdd480bbb22b94f3f99648ec22353c87a5ac4ab6827b7d704890ed7bfba3dae407a46f5b9da05866bce81c75127badc5890e35993dcb53114287df85046ae2b0c2dfbd766c7364c9d780dc8954e37bc1f75d540488b3c6ad888ce09cce2c3f2f3784ea0cc5d4ef35e23848247d1ab3044aee132e58dbbbca7c638a37b73014492fbc80a483e44a2aef995d28d7d2840ae3c35bf65b2984188727e58e20748e291915404aadf30dc265c83d03731b4d98090471c780bf86c7382f213c78f6e6184fa30980c406711415cf5c477b928bad1a44ddd49f13fa2d1c23aeff5397e80ae66ea73b1339b672661f5cbf44f81fd2f63bbbebcddfd75c08a21d0eacc1712e0667ba4e72b43d2652856c64868e50c853958cbbed1d39e92ecc3dd0f094ff30fbc97638d9ee6bf6c1f7b20538953b5ca42466753bf768c055984a434ccf7bf898875f879563b1cf942281abec67185fd2102a3a2046792ab08e039a5f8170189630fe4c5c7d3f24a2fa01e7459cdf62dda0dd4648afd08221a506a1f78500892480ee8054a171114e051499b11194c0dcae0741d7073d20d1526279938b64ae7b46cd2a1302b2486f4d78d31edfa20ec2525aac5e57bc7b97c5784a711ac18ae8ee10bb213af0f9260aa1311d1d689e28d105658988936530475cf00c1fef7ce4db5663ea08e7d5131d7b0936c6ad7a88654b24e12898d3364f7bee63796d09dde05d65b6a690e91adc13ad1c9644fb45a32f8a438b8128d8f329af925ff44b4583c3070a7f229a17701d88efada681e3c27f707e93f4efc10b58e7665095738e88702e1c20949822305f2e2983b7b46c0614eec470b75930cb2159689125cfcd371789cf873a2f9987188dc489df27967554b6af55a39017e7da78ceb7e9ed00745d7c2e014f12381d4f1cd8639ce09f4294f2824403f3f4553f3ed56fa8bec8dcdea7f67149551428efdbac30a7ac0f9efe0ea025605decafac3937e85a85e5696d5bd54722305c5aecff2456589cbb1569f1ee29aa6db893347c888541dfa861aa73690fd33484acd1d1ec7c4dd1ccbecf5ecc81c658e0903de0ee0d2ec7272203e4b8ee99754c70c9855e288f0709a099ce3c9dc6d22cec04a3a1442fc71ebdf40ed25d7f0b4ec662e4f54ecf1962dbbca1081d3d3afcd51ba2f23bcce8015b4adb2ad81b7bb2eb4f0c8e6cdabe36f61c6e9d2fd43f1d70cc7aa128cd79d707ddf27c154c7441abb78660e677ac0a68fc705094ee30375a9a844036f2a174a650f674d21cd579411966815f77cbee5ff3de1f89bd4da456be19e1f64b16b993a65e9a03da39911957627ca46343dfd56166086b146ccb23fa7a1e86f602ad5c267679150634549361d9c3c5e1b4d3a917177a68b9d2460f42c69a72a04c994a59cdc4be51822b2864442e0918ade64253e4b235a923ae755b1250e43610be5a5c5848bad4de3ba947cb0226e33ade6bfa6b073ca657b7f48bcfab1c1d71d0c2ddec04a80a6c89f932b9f03ee008ced94cd74e18de05640cc95315ad4c8594117911390c903d653ee59e7e11e7060e58aa9516add0593a21666c3e8b13f0753852d68851554a7a52d70dec26a0a5ad2e0381ab6444f40b36b8179a3127c121a1f304ee58f080c84e8a29883d32d95682c6ff4fb58dee4f1a5211343791b5a34fb7cc1f2a6c75782dc0921dcae54b278ee65a36371a1b2fc106a83856b99693dc626e7ef7001ea70299ce753c50b4d41da721a47ef1f14cbc7a9726d276429ad71b8e4135b45ff4c7d4df4e9e71f7bc334bc270cc76f76c4c35e8351cf4ab14b2bff66396468dcfb30b768d4320d979fd64519067a600d8b088d9886105f29ee6ccb9d54fcce6cadcee0b2dd6d6675193c1ef6a21ddb4b341e044074d1e2fd3fbce08bddc9ca7666ca81ad3e01540ab7b8e000b6bfeb894fe6eeec1aa687666064992cc16379c510e3f431fbd415ebf225513ee7a6242acc90d5e56e225cd6fbc093481b13e56a9ba37bbc41b1ef6658afe6556059862b6a17f12ac6e47e36bb19441b27506636984e03e73a0b3a96ab025a631ebe3e2a4e1e627ba8039b3363c581c6c3b58e0e644ddeb9e927770de75f357aff948ecd3a1ebc514e4c6107106e4454ad06d7c3442bcc6d761418f2da70c4cb5a0a36bb8f008ee80b292b81e86460da9471c9191c198ab3465302f6fd0a0c127cd234f759ea8348c12ef6883a5a97b8cb16d4956230b227173cc6721313d49d8ba722aa1c4d4d01c5918d7fba5051d0252050d1044608ddd053ff13052f263d8869c86ccdb643029bad6836bc71c398a1851aad75f77ac2e12c4a92f132d0c8cd42126abf85ca896d558275c8dc75e61bfce994a635e0f19f51f85f19b41709fb1ee41f263b3b393c44fe10be8fd60f16b87f3f4dd3802b3001272d86873cdcce9b98aed4580183ea99e27bf028666b31ba5859556235d29265a27bb1b3f9c36de6a6b125905610fa21649791b2e48ccef77927e56d75a70d2fc150c6215695ebb6a366e246c4817bd169cbcc6000e85a1b57e75aa26d7cbf9f34a248908c82abefcb3ce9ef17e14b95a5d05e87aa1cf87a79cb65da1e481e6d22970815e8c7109c776ac81b1c63fa709fbc271fa54331c887f963b10882ffa321a2adb6d664fabef47574e6dc4e22b1f293ffbfcf04f5490f83c071e4aba7a66dcc5e2a70c4200810b64242f912ca116f64613f35d0b434705a7cd368ca33c570467444871df31a7cfdbe251059a954cc3029d4367f8817805a7d08eb2ff16353f5b9d8ed3c4e68d7fd4779e6e80d415bebe259710a022894882e0607b75a7ba86eb979eb5c1dcf41822a26fec67d2c32eb683b69e0743b3119b152d32762b2787d11ff90f5a67bdeb441e7bedf2b808e3ee1612515a7bb450339e91027b60bb2e7e313a1f5f646722d8603ed4911a184db0de81dc7562f22f423adafbe74570b01f7302e375a8c07fef79fe6d0f8789098f7c2b2da93d9812e80e8688a8bd0a93de236db7e9dc3a21b9346c78066d9400c3d0f348c39a47c442c4f6eee479c3f72e3a3f5f5e28cd03bf3659c8b304ace6ba086fadd4893fb709032f50b4726901253bb3d2ba5dcb52a8673fb4443c0fb733df978a97666d2ccd72ea8ec6bb89126a96709e46388c997fb3d9a2c67afaef525ec74eedaf2dcaa1ea3c5c4deac0040d7f2b01fc21d95278fe87a13281d7f942d1ad79c79ad20f99d1ca6134790409fd76d69b9aac5e6ecb5ffbde9247556971fe158d9f3eaf2dc8a97a2034a029abfbddef6e7de49704aebb3080efcd1b0dcbf26b80ef5af6df328db4fbc3f287ac519c8d2659980b0fcaef715f4de98af0e2853e401646d1119413655ac1f6c0d13fad23fd2642a7b8e96a4b7d458ee70016706721fa11a1bf0f61468d2159afd9e87fdc730952f870a68777791cb298c53d0ea1f17dfdde0ffea5d6763bd5086826377ac11087fea7fd17c8381bb44fd34633c915ae9d26967c1841602a1c3163d92b93cc6c9f555e95d9ae47bda4f7a6977d02003fa5332271583ce85c789bd4dbc0db225fe8f32ac21b28a76c14cdf1acb2e9aa8fadb8528aacf2bcbee5194f42f84e5d2b4455fdd21ba971e838c9790ca1f3792edd85a581d4d842a1949de4904ed84102447dd3e2d37377dc88d8822c3a49cb53d2b2fe5a01519146d345c96c8e4b024d1be1ae863a0530243f278cc3ce4a9c6bdfefc9084af4fff0a47330c108a0a3b0f88e796f2d3ec649a50fcb758eda49445151cc6446b19f6f35999dd016e0da256a65ddeec30dcd7e5c2e10d71b74b8e1fa3d888cb870f8bd5fa440e991ff774b234d82f95015c2467bc9e5a20eff3057d7ec1c39197e33456a4549433ba9ddba0e0f31eadf0224e8ab4c96d79f687616e8e48b2fbbebc9a1ecd0c75dfb8d3d4a5de479ee391b30a640c05d9a6ce3808fe7659dbfc96d20916aa0519a3e6de19477632e122f1ff43da32e72134e0cf239c1eb4322e64b302ceba225a1347e67eb3acf811629f0c02b3961faf2951ecc4bd12e2b3d480f8bae38d711632faff7d5aeb75ec0f09d35f9d3de3d26fe0b362fc9d12132fd351d9974707f322d6e72a869482cb757168e893c6cc826be7a6566ed53db2e98890277d39afefa99aa8871ef03c14f160f232d496a0082d4a436c133283cae1bfc89bd47191d24b26f1fcdc8ad96caab8e942ca5b7445365b77c2aeb81d0d5fbb3ce8d55337135c29ec855cacedd5935922775d4c38172fd4066ac67714fd0f3dc3ef575725460523c2f775815896d6eeb634f00b57a85c747bdd216c98264a33b84e7f83fd3d8f087d162967a4c7c46423188161a861134575f40d658031a9c63aaacf82afa35708d3569ada9f09f782064236984c27a2037afadd61da2c53fc618c1b0f0263e6372eda096d5af45fd3176d19c36a6121e1b8f423cb26d5fbd55062a3f63dcbd925290f9f6f391490d44bed61e26208249117c3878f82a31f4a118266ba46cf98c9c2819ba8d6da6923fb1462156920981e31e16614cd54fb03c3b26fe6315ab4243dd249a4ce171d7d503df7d326d7c6aaede40f019a607cc0a76e56f0ea0729122147fc5815a3818b2cb67d5cf00a42320a4074b39a76dfe235ff6c23fb310d31904e5d8cf7e9bdf40df539d4a43d00fbfc12856636e3dd94878936b7eaf30c64650ffda94908927738bf674c987ec26c78d70b6512cce6d83ae0d8bbdd6a86df68ac40c6cf5a3b883c028dd9117117d126d1d9644bbf42d044dacdcfc47ab2b58c2ff2c4a7dbb465ae11bbf8bec7a723e590ff1fb405e4d7e1ab97da7fae70feb092de060458262cfe76db3c7b478f60006b75e3b3b4cf799d7d52843601511b7cd29534a71ae982bfe85479a869ba9c4cc10b9da4d4e5342546e8750693a180ead99338876fce8465b9599ed40953e7c61f33db9b73619abe661086ae62848fe26afd487f2c6cb4602b26055d9950a598632444ac64f07e5249532fe9d97e913ffbe25c2ac57b	\\x7365616c00000001c420424465d00d83ebcd078e19e67373ae02ee7b981ca073c102e33374eedb6e21447f6dc24bd7e3e06e1a64398dbce08722c023cf3f6cbb308a070cf694be7c2644cc9dd8a7f0b6d6bcb9ebc1fe74a5edb6f8b4c2deadd3a29839b984259737f4b185229d66eb422aae0b3331690111248eb298d68ea5646c6965b9093853db0592a1653187a087421ded88ec9ac87ee1740743900d31ce8d44da4e33b71290abbf678301ece86e9c6d77358cbc6532726e7293
7	1	1	dev	job	gated-itzez7	rejected	create	pending	\\x7365616c00000001f84ef721c51dbacfa6658e8a86a10a24ea35b08a5426e77655fbf845958eef297864411007de7fbb6eb7b5536006e15bdaef95804e819eee70d659768080a9f371ac1ab17a3d82ac48dc129af06fe3e375c608d9940cb1028aceaebc6ac00da3a2872291d3705b7657e1ee5a0480bfd76f9bb8a3a80c5a28fc4814890211dffe0dd43d294e0f7a6f2f9b8e60173583a7aaa1a4c2dd235b97ba17a34d832ed5ac063e31f1dbb66394bf4d	\\x7365616c000000016c3b2e30e4b3f881e8da4aca05b64e192a9295fc0521bbaa4de7f7714364a251966ed1e0cf16c3f74217c31c9c23db3ee54904ba8d470bb9ed6d8325a4e5f8b6274f3e0f6d9eafae928360a6366d3e04dfcea5b8ade3ac405b9b1b87da0e0f19d9c1c1678561732070f8ef456d04f6381fe08df686cf4443188cc54be7ace0f940111c75fc103b967989a83347ed3bc437bec34cf216bb073cdcb5487fcd7432e15da620fdd187442ec9646d12f07110ca17f481088174b2edcae153c460a13556eec8ee590ff8e21d603cde596e855450c754232c44569a79f0ae70e76c212e186117997dfb54bc29a614f2a407b35de427a7d63b789596e3cecb5a0c04a31607d73ccadc3113e50775ca8616705b65caa066d3580f05925d646cf715b74fc5bbd7084091779e3bad17401f26fd42d3b709e36c9279ca1f660a0203ee206f5e41dc650d3ae9dee409ad5a1d74f1267435830b462366b6c36173067bad263ab87a3d802163ef213fe99e67faa063c52eb6737c3b0a8ad65bfdd1e3cf602381b05dd316b48d9af644a96440577a901fbb98aa515529a241ec6e15f43b7aaed0ba6afbebb43455b3f25493e4269f45216cd47f884f4daaf951a768398b587e86b750b07eeded72fd6f7929a262e18b2e7f02e5297307291d300315b67dc9dd9703d6dfcaba11fa69ac0645dee5a6820f7ff03d3d2efce6de002ca71496479d9df8d17b93dc86ae90503962ebea37cbcc0cc7653cab9dc633b16078ed20eb4c19cb11ad542e8339fb794d32481db9ef457b062f5d0897c67637fa82af1ba24d897ea3028d359b88f48e02c5d5d54d57ede5ddba0380103d0bf822687f805445df7744058b135f9ff2c1bb68300ad3f249a72e232ff4b69dababbeb11249a48574186c5f34aa68ac8f4d6b3fa2695a1e42834d8def1dc6c7ef770700a7c2d3cb2aa4faae68a257670577b977db08b15a6e6c1ab657af89f527233acd8a6041cfc42ef219c34b7068082a6e6f9bb74aac946af865738be444f4743fe09831b365ae3faf758d3aa7f34b5098dd7d9dd0ad2a930f898a7959f2dfa5fb7d3e4b74a1882094e66c484e190293924b1aa027b5c773148c664bd171d3182ec31e6111aa12dd38a173dfa2e2ed0d1a6e377af24e08a3902cb5e1fda9074cc05be40948b70cc950f22c7bce5818deb97fdf5f334e86327cb7048613810c59dd3c1dbc311569b4deb0703fdb817b093dd93a5c6bc59aaddfbec84748c992283492f6d0e5f8b791234bfbee33f6d462271b9185bfa2683f90090474dbc7fe639653f21b1c48969e1abd02165dd44db91b6bd27ea32d9323a7d45c085d76e712f6e40e561cffb428f0e74d3ec62cb4fc3ea4d04cfbb3c0a9f6c8313b55a588d214f413f4503e9f97c4e5580a08016469bcd20b9853686a5ba76c170a1a7c9886bb0b35f1ddfe4b0adf5b6d93f0637761e5f2d0b6be6a87c77f8edb677f4741c090226da0805ae0832b73f868e6926c97c63cf13c5963d19863668406ba88fbf66850ddf5d6b8a580c2e8b2ea98fee7376908e735c8413377d0c66cae6891615675391ab73610025f5e723416547c5f8d441a559190f031a510b583185221b6753b40917d19f824b979e9157ea953b793e99bc90b5f731e5aaf866c83a90d2c2aa5919f96c18c4c569a4b02d3f08a7791d1dff199dec9e4c208e84e030f7433ea83760951a86dfb8d2212a09d838b64bf616784fde9e3d9921fc478c37355c350915d82273a8207adb4ca3c227bec13e57c144ba98917e4c03d0c17a62f4c51ac4a8880eb6b6a6d437fb7df2b142378cec5138a9d09820c8f84434bec308e0d1fb502fed10b9e0fb4b4b373785994855abdb65e39f133739222444b8ecf3b828c7d926d722469dd4a157c9904170ad53fd922257ea0f71dda91665601dd5946efa675fce9947c697b309c34f2d317a20f1005fe036f1920c190e43b1b5d8e30d341bd58ab1703466402ad0eb516d864ca887f2710333ce851ecf03d63f420817e51b9a045d1b3c49e988b6d81feee32c776ca8358c5a1b598499aafcf7d411a618e7c161e259a8960503cac6edc384eac063a12949dfe31c001d62683e1ce329853236d58ab533a0acae883581d49034078493dcbcd44959f468b411771bf45f4989fa1ef845e98530718d922b36074e17fb363cbb563f7b12393b95ef20abcb8bc8cdafd4f7f79e5b6345335af559c54e32c8dfcc61175e564a7261b175be759a52ffe3cd087fa59182c5f43679ba2d4ed3d1dfe5ca824fd62f687d2207a37726cb22de5cf7f2c249963fc85e8b7f48dcbcb763b34895bcf3059da1f51b42264497703ba15a18bae2af33e0c1f3d66571eca0e3198ea8eccfd962cf4daace7be7832264a532aae269e688c480e7a22dec05a4feababc9875	\\x7365616c000000017fbd2e8abbaac2b438083e4cd08e86b1e0f43fffe08e3f25d535af257f580920aa9e6479f9d627c4cf5e8761bf5dd2ee9783ffd076bc77327fed1d5058719f4a3bfcc3ae83fd7c91bf8b5f2ac82456f41f96fa339350d6f8c62a01aece6219b97ed0dbc8ef7aeadd9aeea5c0f0747763b0f5cdf77d8a26d54dbe3924f18eef51a2355e704f11bd28ef0079ac146a9071ffbf14402a207634e1375ad9269180466ebd936f050ac8728eabf9bd7d339aa8f7a3d5a0b9d18410d7a5c6d4ed635b5b9c0ffed78da06512e4e2c689b3fabc739ae171684c6e212ac3997a81d103f9fcd0173ec6b7209442e005071645a4b956394603456427c1ffaa73be68816f1d1a6ea34ce320af080a0a76944c7fa9d815ef439fdd49f72c77bfac94c0cea3c1536c57e3ea4d9e000cc0163afd22d270641eef7fe8302f85f29c7743a9666a0599c6aad1599ffcfe0876efec5da560ca2dcd2f9f2793250ff3ddd59807449cf81eded895702ff7d3b2c3e4de26718ec6d77b754107ffd7da9fcf1822febb2c965149774435f2da6923e05304a7693929b97c865582a57638d8499d1fc15ac62c1aecf385835ce9f802ffd715ff9cea57be025bbd7b02c76dc5d12dc88d9fb93cd487e901f8b4b63a0bdad9c98ca8017b7dfd7c7eb13bd3969214d88bc397bb865cd9da0f7f250a0643038586f48e1fa3f1c100042b4ad1478c92cb8883cde0f13a603b279f35f7bc6700f2ca71a3fa2ce12211a66ff6fb04df4ba40f41b54587502c57fc3869775ce2fdc73c4ffd220767e27a99e40057a88dda19c7cb2c8035716b60c70e3e6c67768a34b56ef84b160a5463e3cb10ea0ed89f1e2766b03aac74f85f05565dc516561fc95f6ae8275788f46593191b16f6cba552d035a90e468f2d2205a94b2c486b728befb75fc416a8616c686838a3ae5c3f47fef85caade995ffecf48b303408cf28fcd644f7c3a50b4cac2044da48bde9c6fd8083e51a3bdc6088a2440671140c6130e4293ca4437ce5e2ae10dda410d5fa90afafa8e86b1e149937af88b787da73afe686faf9d2938e69dc7afc5f26dcde6edd15dd7c3d128920dc49d00681851fcf38c6214cb5fb00e4922356ae032da8fde4b3c0dc0a8de6a9abce3dc8b71f5c36dc70e2952f26a2adf3df9c1754647f05f32d1baa4c74441b851a6536eea53d6d4f44bce1dc05e654176c8eaf4547c434d0729b0d321d60987cc595dab2feb641104e7050c381ca6a383383f5ba60ef2c62ad1bda35b977175f8b2f1e9e84ab2965926cfdc0484d0627d33988d0854733cca63e5ac5886ee490895f3110fba8d3d9088eed08c8c0f4e56b57a090f2f4390186d4383517dc6eb7f2238c05321fe1dea	\N
1	1	4	dev	namespace		other-itzez7	create	applied	\\x7365616c000000011b21d4020105aadb3901aa98059a2063742a4110320c3bc82c80e4e301da1e1a694759be94c149460845f2effbae532fe8ecac8cd1ed614de37770577c36194b7754382ef38359ef6c0be145f102d644157cdd12e1b8dccda988457c629f695231394cb42048643184656803451075f678a09401da6b13d6c6515609360311b6efbf3ea2e9d7fdb6ddbffe575ac439105e981a103bd40f38c662ac8e6756177b90d35a8417dc44d43a79f9de1c413a1d03dbdcff7338fdbc8926	\\x7365616c000000018ba099a3ffb245d9f29c6fdc8f1423d238dab0a8b1a8d679b0c30e4ab8b34ed94c2b907c9e640c8a799a4bacc1534d9772244b2e3e887d94d926a5d151f1f254f38e6b6920c5ec276c9f1a9b43075b96d24d0e94367d4e8642363c264570c22cb5ae4387e65f21896d696d627f1c1ccf	\\x7365616c000000014123e334879c8ed0e53475c61c4894e1cbaf7ba9ca22ecf174b2d314b2a8a87a9f4431a0e201979ba51fe9f2016c7663d3e290fe0451ecd494467213ab85677368c631d2681482dd4d5b92d8bd3baf4f00deb352a4e89178f1673665a261e9b45a156a80af1ad7b62e96c1ec83927cbc41867720d8757da631eae240328c78f86883a5c20b9bf4d3cc6f70a186a444c0555f16438d17b363d44e44aa2723ac5e2f08b5f4265eb82f95f180f4ff480458bfb27f4b0c6cbba95ecc1489e5c6f965d9ec15755b9fee1792b767bd58c93bbbe4313440857ddfb0b8dc92599093a32b76aac2a79b3a2d92822075587b0e807849a8b2c3e1da392072c01314dde5b7a0a74540b99bf0e0526dbb093e39c02e732e94865c7d2a98daa5a02e0430b87829009da33d70bf68b1d494a02cfd37960d374bcadfdaf01a5c	\\x7365616c00000001d7372a4485c68f98c5f11d83ba21600ec24eccec792f3700ad646f7387061907d7a3d6d4d37029b6067191ca0d88e90a4da9f7434b7d1f2082d72f48240ef2c54e4aad799bb919ed055d507f584491e524b4c72a82724184683e4310e5b58c4a336fc17624928e8f
1	1	5	dev	namespace		sandbox-itzez7	create	applied	\\x7365616c000000010334633d4cf0929bfae4efe7363e138529c2993bbebb193b826ea04f820de491765a532351591d6a18312005408af5349f547af84d6aa1108ae3862a32d167ce2ea827c25fab6c32ee6babfccda9f57dafae29017a799e4c9af249de0d222177b681ce523f8cdbaad6508d1eb9de0416bae4af937ce6ce11f13bc93803f84cce3ca75329412bf708f6d3384e16e0df37b58afaa098692d8123868d5f7ff3daa4cd86ccd5a83b24402ad61becbfc1322305edaa1f8e86269b8bf6df1d284cfde7	\\x7365616c000000014331fb1b8ce7e07fed3b78a1a687e51a61c946e47dea5db1a54b4e62a83647f3b5bcd871a2e7776ddfb36e50186336e8b79f2962307823798600e84981bfc18b19839f05e9e84cb0f47bcab93524f11dadaf6622867b6b568743c58f1ca9d8428af735928bbbf80a388ba003ef347773550e	\\x7365616c00000001deb0d3ff1915074eb5514477514254f1f058d56e97b9e980aa1d1dad9b0c101ee7f6fe544c1b1fe60c4f18a158c3a5762c3380dde55e710b666ca85663af5c2fde6e1102c5b5ac6412395c33c275b92ec8a0f148ada9a3359c93b7895df84cbd3866af7d4cda8b85a0b5fd49987a96b2d32a99db5ea58ec7aa1256ce764410ad1f3ddf42b6e05d2e88758d8783153a71418f583676acff3a40f628bafac7c9f4947a5154b6f3b23fe97b339400e7308c6e7c4277ff844e7240574f0eee04bd44cb7d9711db07807de16b6b8d43fb4674ac69e7ea89c1d1fa71ee2e255917887ace437b911ccc75d84e54d66712212eb37eb05b406ea94b4ed30af3e710827f4c238e74f4f0aaa62992341fa60ab8da47b5c848fc7ad8ae2b9b5da78175a1951a9518d0f3546fb1b39e8ec803895938ea6d00549e6c800c29b5bee1da1fa6	\\x7365616c000000017fc0df89788d4ea155428ddccab32a390c7920f9888b5b524ce48e50acea9ffa26d1735fe4a93a170b4843be709babb1ebaa3f5c796404c20cfb047aad7934630a83923afe6ae036b0296d45b040e3626b30bbb5854fc30421f86f15c64778cde4362a2e1de02c18
6	1	1		rule		large	create	applied	\\x7365616c000000019a0047230188673c14a007e6ae80300b9bd468678f89d2f3e796687373e77a2f6a90137c8a12e8b5c931173385fd329c9f4738f5fb1da26f2be193505ab4fb8b4f77bc6554eeb607a20186d5fe4c5fa7d131808df0735eb09dda5738579ff5e9215cda7e9fe750aa922e4e2d2312247682226fae66c42a987361a6fabbf548f97e1521824cd9	\\x7365616c000000016f5506729573dd66945f5e683679d012ae05c04f78d11a1208e690339fe2faaea2fcddbd39251e24fd5f9b819989633f20d97d583abb23c5d9f8586607450f7547f0c67984711d70f11adc8bbb8c433f9cbebaf5e71da4a47132898c86e8541aa70a93f9f74de946b1993d6a324ac4074bf91bb4d5f877be1c46e8364dc7780afdfe9c824b27e6b3bddef062700e352d7d90bf53146c64a2581a5847d668f0ef52e96d400c997ea08512bde02fb839521d2da7c4911c2283560a4fe890650eddb8fa258eb7f1563ab669b033e930cf72149c5191110b214dc637e9ae751bb38e5705c124e29e34b00ca343ef024c710089c0	\\x7365616c00000001226f96662df0a0cfbc728cdda99ec4520c20ce876e7dcd54035c97314137f5dabc1437be8916319b50b4790261cc64be210606113ab4eabe133f0117fc7b51ac654e8af759baec5ebc9498ea4d2f10736f33dec21810cea95364581c3191191cd36d6ee42c446a900be84dff8c65310aaf291aa7f7a7a60fe2a81e9a74a31f52cb3677bb2f4872f46e732a549828d6871681338eea2fdb4a5849d1f9be0e02b6ce289adee15005eb6ee74462e82089836db729e640befbde43b05dc642817bf687363698e2af1ae391595575411e4a869bf73e5d8a9e6d561a974ab1a4cb64729c8ddab81a9c8464d33193319ac0da836c38597a04762e0d98f11b9dbfcfcfd05d61fc2febd30f99a03e92c80f052a555db82ab40cfcdfbb95b431e9c29520c927a9e99374334870077081b907fc215028d3be21c92d50cc3ef444c8d764477a6dff273efda5f97949727199d50b79fc0eaf5d15bf119689be660651310c497d4bd9b0f9fae49115d6a74f7842f4f8d93cc9abe5b22525	\\x7365616c000000016c409176722e80711c5450131a474b061fa69b8aab13c8949c49eb659bbfce6eac37e19696cb22083c476c83bea510c4804b2834aeab05f19351e943ec7ccaa4d257f38a98bd62bf84cc4b8dda89fa82346b19602f95fa091e3ef7cd10f5dcee462e1b0705bfb2af51da839d4dec9cdd4d50e0231f
1	1	2		team		other	create	applied	\\x7365616c0000000141d207680743174dacc138489a2236755445f3bf1fb16fe58cef01b1fdd4494c9b382a1c8db477868aa758f7969224d195c8a6d5f4c4b51e3a2043bedebd00521ebe2e470a6172bfa287cec7a813a5cdfe6a0640512b3e2536da474d3263e945fb7ee8953d499329b4019a748dff389a93b2f1c9bcf5747287f51881226feb142c68f95378c2051e9392829a43bfa0af9a58452d660770e45421e5e67de9e57e6f	\\x7365616c000000016b41a623e48496b1cea4a6ecec853c1143a20c1246630bc3719d8eb9553a2e4bd9f4dd1e508ab8e9c9e1f55f1c090f943f6cb03ca95a7d0dd0881984226da85bbf7f913871ced2499bb9cac38a554be171449153cb5e088935b3a22a200f5feef5e4284bdc6423e005755f232674c09921be1683cbfdf865c45c03779807ed1802a402c6a9d5e0ae167252a0f00a7263fa71fc03132d2ca8bb3d178ffe00086695db5b6b3acf9609b17f655a331a210341c63a696b8e764b591489da0b40634eccef2e73b2d1f342c75137f41d67065bb575fac0c737422d4d19acf501703a910e1660c4652370a0cd82e7da8c5bbbef263793a96b8abf7e93931c3cf862828c0746c14c15e5b34cf18c9840779563a48b798e10fb290d6782d65b5159f773116a366c17156f323e645e8ba644c3b5bc2c757b0f38c2787971ade69d5f248297a8765231d1f4223156cd10e5ff17148094ec9d4aa37e7934d63828d8eef8fd6a3165a43785457f6ef166b4949e15af7048adbf3febcce31e688e9dc184952b73bff7b53b7622dbb3224fbca6372cdc2ad34f10e48602871724d243bc97ca818b0ff5df53470416b5b173d130253f4f0b04333952da27a5d5a84c03b3b2584b07943b39aa938ef8716fd6260abace66acc56fc9b1388c52751e8a2fb0585d9279a06595364f8e6d7bc782ae1cdb0a867ab5dcb7e8c1680604cc07e9d87ebc3f4cdb65c21ff793f8422b7c32fb15dd927f3559608f934ae65febe04b3adf83477c2ef37e19ea1f2a47fc458568db029950e9482e88292adfa8367ac7abe1ca4e36dc1beec2e57323f09d93d24cf03953bd947c470eac9600172390bdbe6c40ba37245ef1480eaae964913eccf9069e26be782f730340ba2c5df2b733b0fd606a79f5b63d5fcabb59d716ed22b165f7596adbb3ed5d8267ff48ded602ca37f48105d12d5fb63fc89c1e0580546d8e4a5a2d09daadfb01baf4caebcaaa5789ce412117a0e1e970f1819fd65985e05fa0f8743418c5ebe3034b70468778d545210fce50ec20c7587ac5d2dbdcd1b344bab21829e6dcc705198c18454d5e06939ac53105aaffc49a99cc4f072ca0faf0670c5900424c8c86cdf75e5ddfb0dec655ef423a4844a827a0be6f05a8dbbd931dbfad28	\\x7365616c00000001344af9a6dc11004452dd43bc897856372f965297087bf4f09f258906435f8b20514481eea38188a1f4412e301b20f66262b5cfb2fe190310d7cd14d69af29081f1b19005db685f457aceb7bc7642eb68fcc03921ce20fee58a98cdf849f74898d725672ea2cb3634385418ecf614c62b4f699234612e2b513efe8fdc845da3fb8f251a7865502bbdaf27f138d015e6f689c17de832dff114117d14fa84aa23ed6f6dfd48afc50b452943051ebcb93bf9cb0030dfa353348170c0acef45f7a2e66b3ddd46e95988e3b5de4b71123c9d298d52847eb604dbc98829b95514446211745eb4583cc824701589a3309786f93a49d55c3998bd0eb7b28e6f140db0bec0bc1dcb89a8288dc08afcc195cad705d40e84cce5e87b3ab409006119fc652e3c01e15e54161036ff1eda9050c965e6c6566731c743d97f6032b6c485b602ceb279b3008c1e66398988afc5978ad1c0f9ad5ebc3b27d78175b1253ecf9c84fa0b97e40def6586ad889d3ba1ce7d474f731bd25fc52c46f3a32fe8b92df8aa94f5b4d63af9d32a330cebb58926a391d9f5ea4913b61d408d599917a58e50252ae8b2667bd0778d5740d21c5e7d6bbc69bdd74f070117091a6ae4abfe603d07ad3a07439070804ec30902d567c51cb52dd13a77a9eee41f74af7df6684294a1db680044a492b8ebc0d8f6a073b9c9e52d4a6296cf32a27fca727d6a3c816623e6020b34feb0546bdbb5a39d9893ecd93098e650e2656d72e37c0776a0647fe174203d2008786fb47e67bf027f506ea688c8d15dfffee20d60901aa40fc03a95fafaa2a4a38e2d02db935f56d0060fb28e0603eb0547666adeb5e9ffabbf069a48b6a3241c78047785f75444e57c880dfd984c7d92f808cd9a9233669e5f9cad626df79456e248085d5053828b042e414d27b66cc8229f91934729842a3a2a9d049b1723d646bf51ec25ace524e6e5b5288c4a862aa1e9ea763b16d71be5652b7231c76982	\\x7365616c00000001fe06b3b3045f77cd07a94cedf0bd922d4c84c41953c3e1692c82183da34d63408169512c781a42bb4f2107772f2e69c6eaaa8196621a907103c0d9fa764c29cca3b152af0ab1d254b1561df86a26e05e4b2fb52e34370a42f6ac343efe4e8ee4a1319ade340bad98fa06535009e97fa3a6dcda5fca
8	1	1	dev	job	gated-itzez7	waiting	create	pending	\\x7365616c00000001892803120329f0fd09e60cde953533a959fd55b818cbed07ecf8c0c6afaa3d394b5ff9ccd7cf80cce075298f4aa395975b32503810763cf1fc28d6a4534f111f7be3e0c37fbfb753e68f8d59e78bfcd9ee5dcf05870711adae25a344884dee9deb2e7fbc4d63fb00a455cee7bfdd6ef7befd6f9968df8362d0a052a4e15419a39421dffca750b2446dc60bc5e12d62b8fbf902d05d0fd128c6e918687e5124f2708f384f18985fa5a0	\\x7365616c00000001b776bcc2c9eea435a6ed29d066eb7ae26230d05d37a8a3aa35c99f6e5f414a62d9b46bdbaee140824bd2bb79554f37272d7355a8a4b92fd6a979ed75daeee86e8ae2f8053840aa87cc33af35d367d0596f0931f605c9793510629c5990d62135cde35a3ec23eb16620f188d781c282ecf67993ce55a3c1ca630e438b8ed601fc6ca4d3ee0799fc786851a457b9deaa13c2651558616175b46bfd4520c8923ef89af2e3d23c6730c3807e2cfa43c6de127dadca16135fa67e779fd4d97636253b458d0e3f6435c9e19c3f6f58b01fbe1b9dd8ecd3346a541982a644215b6b10ce77b07cdd61fe261567fdfd75494694cced4af52c48527687638aea811eb1e330895cb4204d6f7d0898f982cb0a4061f4647598ebcb0f60eee76c717e5bfdb4f746beda59446eac9da0af5a1ee2332355697218c17fc00bc2a298c30dcc87cba5780d695effc2f0fc182b37c4bcca079d5c6546708162085e04dc5cfaf2ac5af2972870073107d235212676efc4d4ee1f4694432717ced769fe1456bac1561e9573a1d08d6b78bb3c5f20eaffd5df4e80b33ce6e0fd056053c8d8217d894c71b7f0ee4e6d916da3eaa6d6db3c9afae7d943fb9891ec13476935db29ce38abc8baf184570efe04153be6c44dfd66bfaf3a0ac8a0feaac1a54a7dc96b55bbd01bf914b05b307b3f7d42b2671beb2c9a1a5e4122b8f816664ff25bfbff4e16628b8c1366bf7fe6facfbe90e7a1d5ec888ba4931a80a3de0e06d50144168aaa3f782d963c4d041b30e4b6cd2ea1aa7996f5033f9c87a4393cdaef558c8f7631771a3b425405ac4c4297c2bb0dc8335654561dd727564c5adfb6a104d3edd8ba274f3bf0c18329555e45a9a36bfe2a0c0071cd44312795a56b740ec242cde2248f6617fc1cef6c448be74b98dae5126278eb35c4490f73943c3b8c13b4a865c9e1ce8fec31b3ffad48f363e8fc7bf813b9f23abaa6bb633c966b03a5564c412fce7052a3ad1ec14612225bc4f22da7af530b4a6d7c98434ce9304bc5cbd3e904907e6cf16534350d023f6267990d2c1b2189337cd3b0514e4c7c6595dc776426e5701eb2c5fff7b916d24d7d9066e9642e99380ea958e54225783c6e6bb3b48503035b737a6db3c7e2ef7b4f74c37dca6c3a36175b99ad7cef3b98d4ee44b7b083a86ca6f1621e5ea3163825415fb2316381b35603fa7b258701724842faa79f6118130eb73a454c2985ae95b4b6a5e310b7b961fdacdc6e404d2b10914bfaf735a7744302a93d85004c8df76ea179f3827c127a68441c967ecbb12557b1ff0c288084d9268ded2c3c1e3e5921694319aeea2acb8c957852c5ca4166c06f85249323328797535a857af7c13184f5eb30403ea457e639405cc6288df25055696bfa7e3c870aa7752e1dc2ebce7026a64b726503148f9d88fafcb923ca7f9b5c216df14be2e32bb7e1eaa170b8b137619c903bad07ed8803aba1ff3f580bbfd542184bd55a61aea9417acccbca0d5f737d70a5b2b953bd557b95e8395aa5a5824c3c19d3afa7ce30aa75e732cb737c5f1ab4b409b271297140f8ad0fbbfbc5ef7d30601acf1089158683ca5d5997bc46f5c1c8289e8d8d1260ef6d6ae682271c08940341efbb0426a5841ab3c0d640d50779959cc1ce9d025d61bccc8884ae2655dbc90e2e968b43160f309b9869153a11059f944ac23b671081d31056beeff8f7f9e2702e51fed366252fec5deb71ff2d4049c84cf3acbdb5de08be14f21c9a54dfdd8f0e11f7d39c22a4dfcb7554c32913944587a4dac91ce9351c6ec76713dd214130bdc89e1c6a5b1826e4fd2869013ae076c5c1c30531cbb039f9f96d64a10f4c28409b2ef913f991b069625181543fe7a9dfcb26e6ba119447f15d417d99b33fedd468ff516ee8cfdc541298a2df41a26a972a4b900c68ba2b0dcb5496da2af70439cd9e5cc9d1acd52a2289c1c1a169368b26a93f2b39da2bc0d5c662edfba0be6bb0beb03db79432e14b6d62d55c1677c45362b53f0426b14e1f7fd607813b44ab667c84c7157a05ff39ac2af22a72489492d99a8c9bee9b252d5ade932980d1b3345167dfbeb1296469b02529a92d7929d3ad2f0a01b02555757d91da413f4ba782b476420f32307fa5be2ea22eaedc221e5595b5104145b53c4f16466f109c258948829a0d5f1a7560e5eba5d79609e388aea432c868dcab10204b4c26ec9bdf1d3142344bd91851237350f8a1404308e93258bd99688947ba0d2078947addcc514ec5c298556fcaba19a10d4eac1234906f053f955b8f27f1fe5c5323d365e526de33f09943347cae50e093d27b3a47e5e142bfa15e1b6fbdbef340b52de08ae3007b1cb79793679e19399bc0fa0e10ed4e44533ce20a71cb32d0e530ccacfbb70a2aff70bfd2cfd04a3e6d4d	\\x7365616c0000000117abe2fbaddd6b677b84ff673e2caeb2dae64596dff26678c1e6cd595b22bc99b30a95bb4e8a045f57d80940004e4ac74170e08ed7fdc8657f31ca794fa72cacb84d3ece0a22810f686db3fbdad7ab26117b6c651246831ecd70d85acb9b63a350551b825ce4c71254a43c4097ccab4f191970470487e159f578e595c9c614b2af607ff5f4f253326011619b9c216d4821b5f2e4283bce12e0eb02a5f3f2ef90e3ccb9e512c55312d7785dd687fda36188e238cad92a5f4240d9d910b936c65755614769b35182ab9effd73a184d7ef77b23d36a8e543bb2571e431885a6c12e6aafbb6be0964a250ef1f8fa8fa7dc374e185f7bf688e020ce81c8c3a5bba7793a8efd00a39f6cc7c4519478224b2918a078d45044c972bfbf878f4d11ce4d68e4cfda23a0a630427451bca07436d4ec804d8fca5c5b3b30a65edd3aeae4daa8b3143a7fff9a0f191055d674e07db9f70de79778e1e01177ea2e27cc75b5c72f56793a9d6f15ccace58f7279ea52b24a2c14df1027571d5fe76f25735bb7a7c0b4a990bad1afa64f25c9f3e6d9279a29f47a71126931d69b3416385c6f5984e4783bdb0a6cccbce4f2238b92efc20fd8e65ebb072b32700bd0cae066a214096db225a15f5b197fe6e87b59f3ea0deaa8b291d2a5678b72dc1c045ebda922315ce80c6e0e5dba2fc10b9441e6cd26d4082c938a9a8b2ff4874bdfadb299c096dc4c4fad2dbc1912561fcfb9850b8846f1d4fd4f3092fbc4404d0dde89af71ab1ca68b7fa4a1929f4e7a46ebe7caee06d17e76b68dd5b35f3c823ee867b30538369ab6e30fd5443a433a4b0a8a6b5e4cd2f947cfcbc2376da19705c19b687792a70a28f113722938eac23ee1ff20d42317c10ef47f25e9d149fdf98a2148816ed201f3f54bc16f9ea727160c6d56cefd5e33a894bfca372b02367dd3722888e3051430fd86e9495f27b2c7e4343141332fd8c2dbc982cb9c6810c24e4c3f6244b49c044daa812a4a427bb0d44a4cf7aa3da6ab747cc697491f5b78dffcfc1c809fb17b7e59b33c5e79c39feba0d5430fa0a209aaec1ee1704bfed1fd370c6096f07ed067e8d0203edaeceb6f73f921c9cb7b5322c986ebf731a9e3f5b45f1be4485492ac381c9d627e7b00ac74d72c57f4795796cc2f5ac7e58466759fced59a153d3218a568febdc2d14f8e279f8d1068290a0d7cc4a9e956ac8b47e0885d1cc75f0a6e0f0b79b235da5b78bda211cb0b9bb08918b6f1d08181d8a0e784572bc3b051af9733e60cbeb8bd615f2d1568c10cfaae3fcedd2a3d22b4c080ecc6da36ec6eecff0bf5914da4315e3a59118e9a326f5cad736bf830df9435f6a183f0ecfea16e0c01fb92a41f	\N
2	1	1	dev	job	sandbox-itzez7	chatty	create	applied	\\x7365616c0000000183ca668b5f08dc2db29b3217b7ab4722f08471fd1b41fdade4b8e4f51f7a4cdb185cc526f4defcf20dedd3ae51800d6b19a4d2be1364f8267866afb4d87e3aaf4e105c00993a1da3f9fcdf869fcc5488c92220157d8fae4b45faa3e8011195fc9bbd8fd620c2d931c540d3a84f6df2a6daab418d63faf521dacd4f3c3eb4e7d0575e1c82e0ab8b19877de651d1d38121295b82fdd3552eca49556dfe37725a78ecdf5d6f8c649a9af7d260cc0035c0ba0f11561f7e	\\x7365616c000000013cd0269a7dd5358a7c50713bdbb05b58ebcb731333230d4e7abc1c6f117fec70baf132d906d4d7ea40ab203df2e39a11fe7625e0806f0ab6e1e04e59eb1370d239c53daf783fef1c31a7b1445040cd2996f9ae04defdbe861f6f7c7580126374e37a9a11355a04b663661b625474975ca0dff164db67739a7aab6a1ddd3064949d78989cbf6d12719eabe1e0d08b59786927beaa1f8db17f48f719860dd4fd9f543c2a60b33c9629e5bf8a61be018857960b51dd27d1385086670de5fa4ee826b6ca4d914bb902466590e1099ea57544f9962305225ba639f1b166526a1cc60d5cbab3db4d2aea9762fb2e93e944e87bc62a4ccf566a6558205ab079175d4eef8813e869491392f449bd502c286a34ed36c20a714d9bf6a1e4e2dea3b0bc03f15614feab34ccbcd5deb2e8f531e60b0eeee120b82dd805b3adecba44f56bb2d6e264aae509f811554132fd0cb5865bd373d4280aeeb03173bca549245de8b75e8c97f13341c833a46396d9043afc9e4cb8b1a18a2a02925ffd05b1d3320f135dbf3c7c764095dea46a111a4c967f7695691e32a5e142e4fcaedf4e25b53174cc95f32e14f9038473b8537dfd5626109bd3c21897866ccce496f0ca6e3e325355108e506b3de4c7fd004c75e517152304366bf9ab741bb078dc89217e5ef6f3ed06f0926e7aaae343f21f745a746dd3efca96b932d168f39172426d2a508fca6660c3d6a13f257062a709f28d12e88be0291d1f19857f5c498ce32019fc3e46abd9915dcbd9bbfd4bfc214c715280711cecfab1323c09dacea1d6d9116a3196e6fd4f005e911af72411efbb08676aa865ab3fd7567650be17d3d2340ce32d8fe989237ec3529012ad18b50b662e6aa5a86eb679b24d263d8a9d1fe8a73cdda420f844e6dfbef82db9787858d81a51d01936b5c1fb54b1a9fb3c07ccb45553fdec4d4ef43ebac04a245caf8758db32d42628f8ce7a6256acb5d1411b039f198676ad59f9a824e18cd0791601942da017034b1fe68b79be009a07d4445abec17e86f20efd551fb2091b26164876e58ac602c94721651df7f32b27da813705e5f407475641143254be7d46111dba928c1a4053a5bf58f7b3dbcd038da486ef758d91f003e41bb2dbb34b2bd54c1493daf870d9052943a62d2075baef495a86352e59a6eb74bbdf40cf1ef707a67c5908af695d02230df7c0aff7e3a5dd8c305b5e2b9f7dc6f42c616a4b379b4b19b4e48315f0138145dc33c7cf2b13286d70a48a29a81a23979976f52f30c4fca3af67db596fe91e67d9bb440b0fddfe9d9e8578e5138f1b622004f777be05dc2626d54d5b0d4839e116ea15cc3321eac2e1d0d6590fadf5e418cdc92d58bb9df4c49d05506143f563a80a6704035e866c1879b75ad95a96abea0f28dae52d6ee3b02babd75571e3d3b1545e9a1440afc2b58e7761e9e0ee904a3fc4f0fb5069e8fbfea9c3f93e8cb9287217979e04691c5106f0b414c283360ad38763eb00117046af8fe89d4de69a5b6e20f0462affc44a7f39e711f1fcf6c9045bcd1efd2f3b627c3f4365dd9a38c5b34fa58430ba36bf852ac6dbfe7103f6f720b46c006b38e2e9e9e9bb0143d2decdb94e8dce3cb474ab0cf930363d46d2fad83f8c0048ab6fcd0cdad72c4551e16d1d87d708067f3edc39f370edf6d1660f371a31af9219ddd85b08c2ec8ca35a326f9d565d9649b01b06abb539773491a1e97aeae901f022443a2fbb8d4fbce364a3dd3f66561f8748905643575fe136f6c5aa295829734ae12f2f77e0d580c25fa9e54e66c626c4ff53767e94ebb44546de67c00852c2263896fcd3a3e550dc064c8325b5274657a97c2836c88d017f97354e34dba04ef9de130a110587b39dee951a3a64c350ec0d1beff3c4d8e4e14c0d3c6c63733d3008885d11b3a11f6a0e8f374a1d8c35b72b8410f429593cb3e317d142201202206752715cd839f40fafbd5c5ad129e791181b6eb8b372fdb25b402dda2987cd2393f99b513c09e33b0cc61615f22cb159c9f6eb4232154d09ee8dabe802d3d51647569b1c9a2d74633969c6b01bf4b802b1325165dd51edc24a6e267b9e6c89ee4aab76ce18115fad3c438dbca7b49cba655f39f96da2438fc65df7a3d15f98208a80638fb16093e69f0700f80682a898a7c0c982c96e489550fc6bfee4596f36de196a71db59cbeeb0d10807b0e71985c83d9b3a89e46ed7915f8a453e44371fd333115375587156edda47bb979d529d0f1625db99b148a5a2e49e7431d37594656bcb01ec4f58934b4aa0705bd1af66d9e8cba31bfe5812386cbc0cf9e920fb0d79769e3fea7b004bfbdd46b8425808d49b6c88dc79d86b4222390030a0cda688374aab390e0a4bdeabae46c7258ae7bdfd9a31c388d00691a50c416a06c9d2b41f7c7bcec967b4096b81d08b233a51f629e93babfb9109f65541c6c00e9f0c333c5129004007995e55a91f47c3870c5a6eee03036c0da14675012dd381eadd81c4e6476f9f75f23cda9bf2701121448c0f1a24b8cd6a9a4b4add583400878a647d3e4774ddeb4319cee83d7ef28a9d7587b1292a1b18e78bdfaec1ef179eea401fa9f42bb76d6f1464a7eec0404fc4d8bb4305523377b83479d66c954a1d73eedde5ed0c1d12fe6b7e96355bfb03be5381a0a1b7f19813ed371d8f16908f0998bab01966649d4361e967b8838351e1f6ac88412f03c52cd7bf4de8bf9f3b00c0c9229217141a91ccf461e291ecb56e3307c939b8cb2d7853ebecaa84c5d5d105589f76bdf0c5abafc1ac19d89a688771f7b6c87dd57fb15dd2a61b6bacf896709d67860e663b1fb8bd6f8af0ff7388fbf9914985589ac786f7e78d0f8aaae7d9f78e09b72eac05700acaa446bcbc2750d71b4028cbf0e77502e0bae16ba37313a75efd9c1003ef36071dcce33b4465e68f0e2ef369d707e13228b8943528fbf8dadf0e348e35e6714e1c1685c9f5a1004c41664cf8c86a38876621eda6eaf19d4506462262c3e11766aee1a32cd1094167b2e29a6a4e1a86d73371b4852a2f1ce2e586b0ef7d5176bc4580b31c31c5ed6e84aa3eb8e7ea0c0ec1c1fd9b63a4b6531b48cbfd67633e7982bf73a5f306507f91689984a7c53a0c574fa76e21642c3791d5bd018ff4a292c741a4a575b7c875cf03431584208114e2a77d61e791854ce9d34d022eab186e223d12014275ee43c86c788b1b176fe8137d685ca1f1c047bda45e4fdd687e8cc6e64f7203306728ab9f5c54a2a2e1fdfbe9e3d4b0daea1d73c0ce2b2df862668c4f021570ccdb38026662000bfd457d5f3f212e48a03d44d1c7ec27ba38780a1cbc8220067febc9bd654a9ca4d0b2d9972d56054347223eb7eecb360ceebf904561841d40248d628f102ab81e4c462301905d8947a7f50b2b4be1167c4ccb1143c0a8528ec3d62f83d8823b932ed4fd6a4b2320695cb8e73d82a6a71b9906f87128580fa3d6351883d52cc2790c9220b6a3f7b25ebfce89c4bb9e3df9c203ebd31c341cb386bf0dbd3e028d83b361fdb27fa86da5c5627cbbd15f5d0b26bc0a21211e29737de2897f65f638cfe6ec11b947373dd9ce1a5e0109c5773e74fa330c2a	\\x7365616c00000001055ec2fc5f6fc278c1e49080d76dd241840331bd000113aea175aeb428bc137002d926ad3ff62675b849a0c6587659e344663db6272d6da0e2fa3aafe2ede91e41f9fb028b7c8aa68bdd469b120ca7024be312f80391fe65075e47e73ff0261196222093e64ce853b059e27c7f9a0285f37d0b922f090ba7883b64df151a25028857fa0c4fb2d87dbaa5ca1eef1c765c7bfc8cba84664f85c02b57d255ada5b539d5abf72b236199c0f558b120b9c936347df7fad0a40cbc397ee5bb0b6a137cf82b1dd666694de5965f29de6aafade2c2fda57abe34c0c188533d1753df6695494da340a4694b1c2adab661248640fdee73153756147e58f7cb1c095998f32763fbb03c3ca710247e616412839163247477f68ccac3278863c82adc89f419863c4cbb2d2d341287c3fa8342cd6a3756229deb39a5d1dff0f2f0936fe3216b26da6cb21aad3dc3525ce3cd7ba6baab8e0ceecb016fcb5bebbfa0b4cddb009036fd0a6385bbb08c2997ea89586039f53cbd25d6802a293ab779b8dc143fb35eac687d8a075c4a8bef7cd9da17d2230f7e835eb89a9180065287fde1e6975522b05086949e708b74e3942e1e8b521d90b541bdb089beefbf1573099715cf85a9729b801c2b3b14420f384ae8747981e6bb4187dfaeab32ed6637934a646648e1b88629a20765acc9b13c496878c0aa14fcaba9ffbadc771b04b50975e20e8d4fd9e3f151c304fde21737484c90f7d4df588fb7c4f8083334d187fa89ce04282f2a76b3fac91104c83b08e6b6df1e65fb6bd271507615eee2ef27318795f0787943df29d1a0572820e7000e5046033eaba4ff806385d4e3a89b7e912416f1c48c3de46f4ab7eaffd876967f689fb9d1db352db0a1d207743be5eda6e4718fa415dd87d37630b24febee9f1c2e28bf621d2de9ef0cf78f7f62db53d51907cf19f6240a4a07174efdcae3ab6f6446b1058fa0b8a721f6c05482555ddbb301a8d408bb6c486c519eeb66f96125d01853c8e0f11566b1ca654b56d66137985f203b1581f25f0a7fbb0f7a755f8daac038eaaf0f218c2a7172b8b69f82e9057963f2fb929cb214fcdb3c0d76565c28de986b9ee817e520a50b02afebecee381ae7629251a6f8ce24d4b7bf2c6c2dfc956b4970e01060a45357a771b16f76421f6507c6172802a5cb67f61cbcce9c230905ef250cd9c1420cda6f04a74d585a9030af911b3832a55f6c5f83d60515a881e3647ee70e2a82b2e00296f15610608702590353c72ad2183f456193c401add7adc059d4ca4ed14820518f8b00345af92ce09de9f2faad8d1e08c0cdc82923dcfd5cff27087fed7109e36e8abfb9e5334c9cd2d91e8152489cc233207ec2d6821f5e1a43e36078934986c63817dd0c1600be2ec760a8371aa1e5941ba88eead7de9034e0e80f78967d066f75c531a8efb7c1aa67d40a8c0cd73f8579d638b0ff790221cea2b56f7acda69efa733989457654abe0b095719c3406e3bf7d6f40cfe28a0627c2880f349ab47fad1e95d8a7dfe570	\\x7365616c00000001cefdbaf0c6cd53327eb5ab8a1f0936d8b354da147403c2e9ab27c2310485a55b4e8634013dd4993dbf058999ec6ac662ef5d2883ab6050235fd74194ff71a74db2b3fc03a946a12789eef79802308ed57d3ebedfed50deff49400cbb49f1f18c0116bbaec6d031ebd1d7cb76e64ba798a4604f5fcb235ce77aea56ad6f644660479a4ce905043373375f91f8a346ba678820be454777509e3a69313e6c654a32e5adf10941036ba7d5e1f08407dafb996526d2cb89761fbdec550d89ca5a8895240a3a9d31951e4f6543460f35b29f83f496ba19605909242770e6ae8b086b2ef564dbd382e2c9fcba34da75929cd247fdc0c76f4e0db2d801933f0f37c8d5762a10b46f43b12d595df6f5f9831501dd9ad5f2376d076b5d9c42b115b816de4a34baa1aea7bc5cea3175089dc4ba41252d1cb1b12cf72093d1404cf8679dceed476012a59def55c2f499bf2bf78c12cfe30ec278d8b793a2bf1806a05ee9a49caa900464bfc498d460e3ace158a58692c38b7ed9b862d6e3616854a575a018ed4f8dd54750f162b267d16ad0b1cdf0
3	1	1	dev	job	sandbox-itzez7	chatty	update	applied	\\x7365616c00000001bd0ee3ad73de60691703b8e39490dbc27ff0730a01768dcd201d1f82b71632bd2f7df2b1d33fcb95c29b37ab0b99151f4097008121836885625d4e0ade3d9502e600cc798eb1383525357d2ce242f49aa7925321efeea764c8cfba1d79580e2748c5ae508a215c6c8eb005bef2646fe25c17304fc26e6e13b9c917a7d2560a026e47bb03f40a739502b5ee27a87c138cca0a6bb19b62de60973744d2df65908fb1e62f58869b5c996d33424986c5e30e4d6d2b68	\\x7365616c0000000103a9951521ad2af5eb1766161be910319edc3349aaacb4fdc43438152dfd5d431715b61d29c046f51138867c4bb60da68106d5db806fe7df0c7575a7cd5e0903e0fd62b73a8d18d7eb472f2c52bc3d8c3a562f1a43207b830b9f85d7203b76156aa6740665cd9308c9b5f10624ecaa1685885af072826261ae8f5fcd0a78aeb7d2a5645479649747a40b63bf7204716dd663ef448a81683260d2e1b38fd0949959aa40235f39b425b6368e57527b51cb05cf041220431c97f229dd1874d38822f944ca6f631467b5d80337ee57bb6553c626cff1ab5ab40f401d805be4eac6227dbf2092823ddc0d4f5d7eb4c3df11b803b7c925bc8df42b95e088a0a7730548d6bd927f8a71ba1b36a38b3a69e2d40595716fd5041b86cae5d22110fb96b161b04e02fa2f224c9af51510f097a76f3708c793992bb3fc512fa2bc77e5e443aa0920de3ecc7939b529c5f6bad01d1361a2281237fa0190d075cd2227460e2f4f2583db20f65d6887e1a3f9e446a1df709fa5577609467d96c5f165518eb408884a6ba25f6ed30f31e31035ef8c3e2144cd0a0da49ab99fcee1668ae737d01e9eee9a77afdfb6638a0a7c2284b7fed34356975057e02e2cfe8fe14bfe4047778bcab598fc31b055971c48a865544870d7b9e26cbf6808ad24ff198a9bd3a5d4ccd2c0b65cdcd8016d40c217722f0be97b93	\\x7365616c000000013623983f559ac9ed386dc2b96aae36f4d32eb2f84d4048366fe16de17e9f43033d740202a0b9042b672154586bd459c387bd91ebe54a9db7c8a25d66484484d2ac1766065db7ecb769d46129ad1aa219552bf14eb6d0343228ad641c8c391b0ceccfedb90d94b585caead6040647c2f2265b9d2d560957ebf6aef61c469cbbd750dff827053b25753ea92ff9d2efe2f3b941b1b941da95c14cd0fc31cf73190fe42e4b47d768109592e39633f18ab997f16f31d63c907b3c5681298ad400fb1162ec7d8c0edf1c40894c5b800d48f8b3cec6142bf83f69cdc1a1520a46a8955866ce24b0e43514e8710f1741116547bfe465dfe0b8231c3bad6d46d903b6857db340deda05566d33a4b637c7bc8bfe585e4391d5d0c3f826bc656eef38131eebba0fdc5c7b3433c3b229528e108676b55d9204e19a2a6335a2ec8ae0f26772e9bafc2df8153ac55f0dad6dfbef0ae209f5e6892babdc68922921df27283f7faba44372c17fb9d6d0f7b1d0cbf1ca7ec5d3c19d6009115af10aa9a744be6a4f0f25c1602db2c35eb2275ef4b8e38ad1b2614b7133d91150296e792d8e4b598a367b7365dbc5efe4f89f94df27e57db3219ce5776110abe9bb561ad9d144b5f221ce3796d70eaa39b7a09bed3002eec0f8dfd5652b172b2882be97404ccf0f4efd9690db7784c90eb36e8c34baa8c9df0e3a10b1561aa23dae03f7be41295a77ba197f8a86b2ea04917acf89a98c57eeb4f6c343c75665a0a36a9e0af845929c8126413b661e59f7079af9e62544f81de1635a0919360516beb54ae2b68741e32b01ebbc68e1b8a1afea20e99eec7613f35888d34d0ebbd29631b65dbcfda520b029d9d115a38c0c3a8e8e090196a3a4b65174136cfa2e9e3762a94b708ea698402120f1e387d151c90b9317a061e94c872c9aec4395e5154c5530a38b91a503f0cb797d37767a6e37cee9dd2fdb743c8a8312fd7284c0f0b57ab1c08760c367ac7718df52b984b736a12edbf28ca4b451dde783164449d190ed7f12fb4bd0059e079f7993aecc351bef697b92c11d228efa6dc819a042bd967f3cf5b387fddca04c6162a5fd9a6cc0bf0a07c3fbd44ed78ba2c5f4f96ee6714330cab6eba0176f841c0bbd9b8434f73341b125bc43194dc56287ad8247146a9aff161a6535c4edb88cd9b02065993cc2db0db5714903948e02132ece9a1383b0549609e4e78a5832061d817d5ab3104a50c8b75b5a06099cb61b3817a9026e1a833ea5ce2a12163b4eb520c1acca8aa1006a63541d07f7f119803b3f1f05dab5c322fa6b6c025a9b2b91684ed287a9a2d9f2bedf192228bb3cd8626ecb752607fdcf70e86f3afaf61d91c7eaf53636099266ce74e05cc41223fe9c42f4304601a09405dca91e4e62bfc9ed084de84af0d99ebf09c915ab2ff6bad9ba86c84bcb9335b91178dcecfff8de4748fbd78c9ae8db127774a3912f9adf7c2231a38899f7de1da1e3d33b640a50bf2430fa6d3d243dbc49d4f04403dede152237b39afedaec95ba7b0f272ced0e965c27383b58f24bf0ef976ea453819eed5ca49a07cdef0566aba742956d2fb423cc3361774c96c3b7786f0e5dc8ee97abd13bdb96537356e856929153e7f29c48ed72daade2e731cad9d276b273776f4f31e9b49e42ef86ec2b9cb6c3f2cbb88f7cd8cf922c72b3328b6a2e4dc4d47fd42ae3b8630e010d620cc2b2bf07c52a67715d0898a9633a101a20d6ef9911ce45025298da2be135bfba3f6421c5aa5df675fefa5754c65549435ab71e5a812e2f4a6bd3a91082cdba070e4bac9d1a3c851430b3c46695595d1a5c918061734b7aec020d32af50f3d8601111e489e82f389da61ea5e9c3ea9abcea9350332627234c3b49ec228554fc1fda588a2b8ad914e260c6bbb2700538fd93c299e0b33b248a0cb198da08e9113957c5f13189335aba3bfcde6f9e48bdb5025825dd2f3b6de1854588df394e7e7f1683b06582f9b66725f379ebb062a5a3309c1c4b6acbe0f92515cbc0f558addd2dcb63735ded43a333fa6034fe16e807c13992b0f33c45e1fdb60e0a0487e23ccf956dc09092055b7b68651c53df9fdf5e409c19090cc5b7b9332a3991e6c3a877c6225d285879749bbf13ed3fb3baaa2d9e8662ae1616bfdd8892c61fe906900fcd97d74601d80fbcc39e0723ec2ebe51dbc203a7abc3e3dca4b68587857fdd6751ca568dcc01d20f9ecfc19927b0433e88f131da3a58d19b7dcdeabf6d49c26ff030712569d8fa57f94ccd868a962ea3d0d027864785936fe1653c93232e64519afcd6b8c257887a38594f22260b8cf6cd8f1bb3e46a4bf447489c4f272db850575452606e1b2e4348e1d6cbb66cfa6d3a134d17d9aa2f294d0a75fc64c8f745bdb968eed9b49ff8283dbf008bd67589a1e0f1864814316fa8293174d2211f96def2bd0b13d022f0363a6b631fe9f0e28e4b3071cec041e2b407e17b8bac0f7aba226ad004b90249b492c590f3f5ad6199514235cc755f1aaffac182663c652224eb50b380f8d9c2bf4dc2d1982b661ade569aca457ef693a079990edc8f41e90069f9475bede2bfc7257b453f3ea4898ff03367e260ab9fa9a743bffe522a8fabe266eff40e62ad61163d50bfbb0c263ef86b4e1eede888a8c571b54bff3600fc20a9d551862cd997253cc35aeee4c740de058ffa144ba0d40b3ee03d6266b0df0484970b1f6e8457a38a138a7a4a86abf24b0137808c2e00546c1171e1da61a4b7b89c69d2a985a23a76ed2fdfdda7878f7874beaa0338e0549e6659080549e2f7623c313b2a54b030cda1039533f8d685e60a05c65acad49aab6f7ee5aaca24f6e5565c157a04276d8f1d955aa23d8e3b01934b1370e30fb307faeecdb0f140640aedaeec2ccbd56c324feba5b8f42e97f7d20255b524eb3e5fcef5714c855ec2c02da6fae5276d6be937ea63c692d46272c6e77fdb8d1345c04668170e87e18b4ddcc2e2dc830a9586d992b839adc09e6e7ae2e14159594213b3a04d8dd575b88ab9a9722204a72f37e14f4f40a181171d1dfa8b4dd56d8a2b9c22e01205737fc5fdcfc9211f0004b2d98aedd1e89b69ebfcb8896ea03809376ccd987b62fd40f79f526f47a94d45396c3b888aedb89b142c8cff3fd647c83d04ecd6e17429203e9a0904d4747ac25074957f6f4001d2076db487a27dfeee2837aac9057c378d80b080366f9d35238483a54728886af2df59a818f9f2aac6f8f8a397006a072a59fa7d2c1da0522d737c3354a6dccbaf0b954175f728da3882a36711c4ec4cfa1ce6e5624e7999c63a626d1fbbe0f70dd4f772c40bb7118529adb3d6f24b5b93c7d9d85383e904b7cdc700f17789ca4296c2ec4a8294cfe14fefc63e9e2275112f5a4713cbd6d370798e236695c5a4a183fd48122164d16a1c725594716940ca34e78210f893ce85c5f69bc17954f4a614544fd511b5b9f4198c45c7dc4a4b46f53cc293012aff26adb33b2f8ee4fd25695611cf45b0cac5487d43297b4e6e7e8fcc334e8de001312ca723b0b0436320166f73c3160651d1a29862493f6b4ab14a80e8f1464ee062535fd9091f0b93ac8d28561d49c2d8cf2adc8dcba603ecb76c2440d6a7620c588848313bfbb34839a1869207c93f0995a3eb77236c52f0481ff8d6c3e13ad767546a85aafff009ab176b643c714bf2dacb27183082f285aa57a8c02d72ecbcd3dfba213dadc0d7283b18066edf30717b8694b827f1e7e709f637b8bf48fab20fd6f9ec072e47d18f2df73690ec0914672eaaa586b057a5239ef2a6d9452ee480a75bd7c1e285b79e179d4778ceb7e15e843f81a5069c9c56d8cbc177ed90c37b9e243ab23bd9210f1da9c94427152efd3ad623a48884d096ef635a67e9f0145eba078c1ec01a57efe7313a78009c2fe50616fcd5684d47e320ae71f47e342020aa69c1b50821a418bd13fb2c1ff115d2c7ffcd2c05a8256c34d25bbe6b18ba50d45f63b4cf8df47962b5fca042f779bc20d23d0e8e0084a7bac3081cea049f754546a11d18077aead891057d8655b565d56477f7505803773c615e04e2e92d299dbaf623d7655791e3efa8d7b8dff858015f32d7a0c12d267767def921a0b2120b14c928b2c5c2f01ff9676bf353f7c197318d83f5ff8a29872281e3ac080face5f72b38c730f62fc946b293d3bab6a97cc92a21834f8e99abf045664af6586d4a4667b11da27df6a5bbebed72ebd1de41c884318bcbeb7a477d661f563cd36cf6d42e80a75a35faf77380a217ca2138df938899808716e404f1e2fb48803382e72bcb1160323a3c473224d675061abaf287fc460c23ff81bc6e0b258bbad438ece691e8e3b5b9afa808163850547e407bb34c2b12f8a5eff6465057214c2177af56498b02b5c24b3580bee38a0448684b44c148f7cca25565e3cbd948e7f4052022bef5bbab8196035af43a8e14375c6f2eec85f20edeaa91c080a1bde0006628e83b13eedb0defc0cd85ff41d2685b7bb84db332179694290c79fb34c461ecab24fba452ca6607df7c58497ac52be36880a8643163f0d6e0ceca47def54336e6d97cd806970ca873455b6dabc2120971b8d7eed73a70b2a83f68f66e237b4f4bc31427c43647aeb49712c1aed040324ddfb7355aed06c02695ad7c4ae6634f0281ea071ff0bf7272d31a85de65a7af93cbf05d85f9042a039e1315772b71ba85dd57d0606b35c005a43528215596dad0e6cf411da8e1e36376deb5e6bcd264102e71263c80ed32baaf4817109f4ab4452d19a76dfc91598d994b8606153652673044d86982f9576a6cea18d8b7c270065f7b559e70a7b3879ba259a31b9378d556a62613e79c44857f71fdcb836a93454f867d16fe93fb855cea82eff1145b0259200774de09226545e6b988233510133a08b3cdd5d778b652d27b466d78ddd80c3aa9d63e70eada70b25f32926014dc67c490da26112b37697716c35d81a37e6c4aad35e30bca31a4d83aafe5ac48a6d9ea891d82faf06917878647a3a738136a90128391432bad12b053e3fe7f5b6c89bb91ac939cc2a2aa13a9154203d506a1c3f067fd2c67bafdfc23e31614b8c14066e14728e8a47b895b976cb79798a97697e0ff8e3439665b9c9143540631926207e2701c017ff5d93f2a2725df735a3c08f7de011ec56d25cc3a38ffd279606c3da9f72f40f82ed52ef6c36488d39a48faef792d905c4945cc3b4faca096eb2209915d6aedf937558f91a78ba7e362dca3f6a7ec3577095dd851db62041e14464afbe48f062e8bc985ddb3c1a7886919986d3de294af0bdf7f0512ca629b68316cdeaaa14b090e10a2ecc5dce2b9dedc8fd80ff59411adc746e75714b0448b231496e7c12547eab5538f99c494efc0d50e5c77421a8a1a44b0985f	\\x7365616c00000001eb35778eb5c1354b5fad590a360a612c4c7cba8a150397ffaa0bd3dd1240c3b0cdd32e0209dc24f426319bad7f10d6d23649c3baf5aeef1c7b63adf3c18e7397c0cd9838dae4fd7642d579af6cdcd417324cb1ac2e2b09348303c83e86c0a32eabd1ce44f4624bac5c277dfc7e343df2622015a523b3335b59d58302d3561e634edb18bd92e98ec57c101e721c9e2262a1c177af494287b45c2aa2bbb316be15d938d4e143647d0d36199dd1e25b93e092208729aa544d5f35e1ec7fdfc89eafe0cfdce5dbe6dcde5dce1a30c56f850867d8ac2e5a1eb4916373e08c1d6781c0a6441efbc6308c15bf7a4e3be0e22eeb1c9168ff269243eee914176268405414b0668c0f435f0c4e97ee38ca983bb451095296febb70ecbb7222c5b4ba0595643f959672fb3c6214895d34c51623713c09ce9d9f9a615c683c9222e43a64d9143c22b4dbf8213c9fe1aea2d1c72762bb39
4	1	1	dev	variable	sandbox-itzez7	settings	create	applied	\\x7365616c00000001bb4ca4b19e37ef558548a601309cfccfbcd588e55555b981033a0a4cedca0ec54383a12f171081663292a2771e621b13fa44416bb62269444f9e5cf6b5166bce33ffb9a9bbc535a9cde884a776d509c5577b796a78cc806c4afc392a3f252432764f87b0fb1135858169056ac903dad6f94888e396038e37c0da4a48daea3919790c25ba3b5d1016b44239ab4da56344c8717ce6e99d0e646e458cc9fbc755d8593d17283c722f2d1034ab8fa7e2f82bf3ea41607fb706c2b94216b8119951b62af097d954	\\x7365616c0000000170033506f4d3ce69e038098f5963f93dcdb1791cf4f10bbfc66343ddab0b06fd3eaa5186fc2025cb231e039912a5b88b892402246bf72c2f4d5a517d3265dff7d5d90a92b590ad4838c33de0e8a229034004832fba79e974b4a7c416181ad580fc4b069acb60e9178b7446d41822eea0ec2d35e6e85834fa72f417a4eee856a3f659061862de32967eae197439031b391cca7b2ac8a3f00f1c7e2ad1a4edc0e95fddd584297586342c278928e10abab4005535dfd46fc14c2c8f63ebbde8c264a0e581d9d5cc74779c069460a46ac8fbc2c8df2f46600fcab4a5fac7f520bf7a3473f76f430eb6fa02b9983e945ca8e15fdb3836557b9e24c9a447ab2ae80fee305e62a46391068a43190ec4444d07ad58b27b9ba4c0270494f80154a1f2b151fe8ca3b97e10	\\x7365616c000000012964a88bc389c3460fe20c138fbd6edbb129d7c9a1a2906dbeeaeecfedcbd693ddbec0ef391df1824c82daf72e2042084d728ba418181140cdd0e30761433083037babad8f179b814d394c161a92ac0051d07497410637c58b7ca393f752c7096e9814052f51740242927738099cadb220f424e6c6022060047b4e8760dbd996c869295a022cb5aba0eef028ba7ea406b124e93f48e0b69142ca3846158d33d1e1bbe3896c8010914d5fd8825562559fd6ac61bff60a0a26052ee9dfa4dc7befe69da22db17254d23ab75d3fc576042b376c3f0303d8aa9de2a509f6b948f0e124b63309d1531c6e4f9b628b684221f2a4964bc66e8da4493e0c7161a913424f003d32aa1d957c79c7191bdfa043b9295aae64c398756e0544ccffb53c6fa9024802c10614b8c3e5f25475b08192a1a6aef3f9f8171a2b7af830efcde210eb7f12d79383f94efde02df487de05bbe74622e5eb1f13bd7d66acc53c9f7f7add18328d96369a51b300647ee86489810742edb7e7a627ea26ceae	\\x7365616c00000001bb50c360e449f7196853aa65aa9d5673af3ca10dfbef83da40c460d648e319d012c03e4462489b51666758a4c5fa13f86df49db0c03da63db32b4d09099a86973eddd083f5e750d99c596a09aab7aab5352ee66c65a6b80b49fe6f58dfd829c9d72319e7f7c9a0
4	1	2	dev	job	sandbox-itzez7	web	create	applied	\\x7365616c00000001f7185e17f57d2dbfcdfb2f28eabc0a3618a91a48e1472a9888d8f8b935c47a3b2125db42bc27170c2e401562280891d03a29df12b07f3638b4c3400ff67cec57138d8ece92559dc0362512021f27749268be72daf4c2994d19c650ffe8e63968f669b7d10c5b324fa5b448c7e03deb5a1b4c297ba7b9a94ff61c6f1781eff7c4010a6444fbfc843705a51ae7d197ef2dde452ff819097c398574967dcbe51ff2d4e6a1c6e443f592be	\\x7365616c000000010603e6c65085857549412007da4e68c227d8441a71f1f86d742f42b16e853c6eea80796dbbc9df47b03b1d18955548f20437a27f1c019658af0a12b610268e9b8b7ddae3dbe1d01a2a06fc593a3fbbdf90b71b382e1f8a0162c32b69134f49efaef6be496827fdb9a04716825899e72e99201cb8f04f0e27bf6c5178834b142ea4193e93923b6c3ce1ce2f026eeaa72123eba03c222c2d2b6c3cdf7a741f7608bed008317b4a1b20953571f85f6e6202b8cee307650bab8b325fb6440ae3b4814a2674e922e5fdb39f0e87fb5fe20f7235b661b40739430391098aa7585c5ebd54f7f91b949ca54f512e711433e8ae3bf4fe285daec91f9be2a830d281ee899299f07c1c184d193bd9f1fd7873cb7a0701980d90fdaf96fca66903275bf410257195c120c22d1c09250401bb9dd47e85fc716f2fb41b78ff07625e08b0935cd8f35727b9f029a3e6dd0eb89dd2f26266660056ecc5025fda3c0e42863c8a0bac51b1a6a60792c68341a5798a86d2314fe42bf45205419eb129da7b2893ba8996bce7b59c3a33c4115d5807998fc5d115183448526999145f12727417bad2782b0f949940078f87b99e64ed36a49f70cf6d7ce0b8118338359d4ef7b664a87f1ee94f2061796c0b2d3013c888264193d79ce5fd31a01e95280045527d09450f9a218c15896f185d75fb84e2ccaf4f51825dc81ecc43f08dbc6cbf7438b6266d125f52e0109b313a175902b64747b574b6f7ac4904865e5a16eb42832f2b02fa1643efe2bfa42fc981eaf0f48d79ddaeea771b9f2e326b883c1eab664e091ffa7b1a9b849979f87d9e684bd4862fb5d8363ef128412c907ecfaf099fb655b6b58b4808e64fd03d355eeca68ebcc09e973e40ce6140bc5faff1363e42c5013e89a6e6adebd53683b999d22636f51596249d03ae8d7c6811dd1010a9c89b6d7170cd4aa4ce5d0aba8dca418950356432275da72709b9bf2892f23a4c85ef2351e19b61ed554186328332218ef04621f70730de860616f506c8fd5178ed5cc5f01f834d59d366257020de927f54634082c034403e2cb578394a57a3c9953578016d5b58cff9dd8a1f0bd74dd9a3c20438ef4c2c1abb588c5ca8affa5a51476f0a9aad8c11fddd9e2dc0ea0a063dc233b59b23d96ff9809d3002d19865551c336d15f88073283879b2725806374b6ec7f0e705a04e61392105c90d373de9ddc34b83c0f5375665400a4d5706301f9420eadfce070d704e1f5e231c1384abdf23b714d802d205a2c182b58947c618f5742469a711eb9c0772577f6729e58483d8f3b0427d0dfa720d40300d936042657d8bbbbf6915951c7d00d3fce253a38be01406de43c98d8900d3fb02335dd22445ac3221bcfe21ba5c2f399900301ee6de881dee63b527d474776eb311eba20865c7d3b1cd16d95008f4a805c61b15a7413e28c9ca3d7600ff613a233cb90de06285572c02662fe67597983ee0bea19f6ccebc543315e4b88d326d5c0a76982f797b140ff72b950ff485cadff06fd9beb83dc80c95f1ee76d5f7f54979a9ceca5ffb29cfd4214aebae9cc29d01b0a85a6ed972b5093718ebff93c45a59676681dafd48fa76bc5cbfd33a102f9b73181258e42e1ce227f88a3e9eb5cc2b695c507c90e990d78073bc00e06b902eb9e624b120c678decd5702c18db90b37310e9884759ce1e4c9eb5cc9e6553e25b0bf3fb1ac367a7c379eaa8fd3a8acadc13c79600554841c8d1764b538e80fbf781a09b67e26d9703f3ca63aef7a6dd5d18e7417662b547013a04ebdecccc11bea7adf2500b6daa714043e7eb7a87c6e838037949ae2187d1bdb9d8bd57b44321e0b19221a222ec432cc96c0c22b28752cc827175afcd815e79ad5400ca86677fbcbe61fc8e1a66b281dae495c1f3eeccef6669b49a77cde884f9eab258cd499efa692e9b7df771d449f4daf684cb171e5f4d9cde2c7c127fd5a81a7d4fdb8a156820f8c3353627a8f932eafb89f6490293b92249e093362721e90ac7d825b92ae4d90899405a3075c3d4859138de2bfb6fbfa69e3c4f83d2a85d86906683312acd015875f2d8589fc0598280936f5179193bb673ade164d2e241f70e76fce93536bf35a426219b6ff58b86a0cee59fcdbf9ed349c5762a5f74e08d99d08166f31b597ab5da0edce9e97b0263e763e06d20816261bf8a35ab181fed5cb22e371f3edac54f8cf427cbe25e91167fe2e04f8b03e4d6c545eae86e83af56132ab121e0fe53a224978f78f7c21c39ed33adb18213ec53be50ec6c3f96c4dc54142a49a87e5e5ecbf94aacfb9c3e7e84e85e0d095ac3af245ba2acc28e174102c50a80c2327f3b110f0dc07999dbf5dee96ae4d9fc9ad45b4ff8767b277852f3b61e9929f7e34211198ba72a6e6fa9dbd7cd3eb79be9216c96fc1b596377d08aa152ab483686f5ad5f4e65d23eb13fe980105f3674146d91b79f67339eaf9f36f5331076f	\\x7365616c00000001f14830c2e75293123bbb59e65aab40a526df228f635a60f0d8a54d226a40b6b3c1c7059347aad76e9e0c3de65e3f5f9ba0f7ae1d3d0e88afa752e6a3edd3382fc30a9546faefd9d5d4258669e931049898557dd43c093a84b1dde1b65e9c7df34154e2b95064d6a2d917d31153af26349c480f0b3d4d3cce42dc3abd0b461deb2bc84f925c3c12d095f718f00b7fbfae1b68beffc43b33a5a407f8a532ab014aba681d17e173987bd6cba98572ced210344d7fd47a6f32cb89e77f3d0fa6027e62ec15ba30d35cee75b370da75dd0c11d86a39fc7425fa8194433a238b64289cb9757e58ccf35cace617d7bbcb3cacb918446545fca811499598c65d37fe7ed63e0fade2e221a5e064edf0d6617add63f7797f7cd473ab98654e987c554a9daf95366a2d9a663c8f4c316e0d3b5f1d1c7941eda903dc5835437661cec320fbd1f67d52aa15f22ae8c35e58e79991c0a05009bfcd0620dfb416679607002fa7cac874931e18c514e7c70a3a243217f7e4c27a4f6e7091fe164299343f4a7b88152bff1851c00e206b2cc29de066576278959f68d2e65b9ae1eeae1bf90ce8a2d0ab5a171870dcb421a7c08ea9dd0b98fef82c43760220165a681413cc355b608847a673dc9cb3507f8cb147087ee4ea62422b52f9bbb2812a317849fb4503d307e52be9a3bd869de989074a3d193faa0973ede8853121c85d7da73e60b7246d35b446b56269531a2898b380a7def93ac3533bf6221255b90239fb5c93a3454e4f439a96fa2f1da599b91a60319bd6824417739b0888087d3f976675ce6f6524667e4d0b4d2c009d3a73c7bd779e18f6f49d3f367311a498522e2e00aac45545228e32a76b3cfb8041aa201183e463bc6ac48182dd84ec633f3993599f66b93cf6842fff5eb1ca3de78d4c859457ad81e73caaa57082238bcd5d35d1a7a0a9fcb08272263177a1a7fdb362c36a3cfcab5000f4f88d3c5ed9196af13e71059873aa9abfc85ae2080710b4fa05f947cbe75d32857caf1bb35a195a5f028eed2a0ceec1d4c9f187b26ead6be6485450f166944659259f59640047c054ab98dfb5f65aa8bf513f1ac1c81027f8f7a1296e2858b87bacae3166edee2de0c04f5ab2de070841de9500f149fd148215d18f40b2bde6bf6dc54778f1a6daf7f14bfb20bf6307a0cb2f0d10e9a449669413631311a6c433538e5b3fb36a3befc75fef689c457d663ebf5711af4c48a35ae9a33535ae51c6c16b473df745dcc26879e27ad65d786f58519fb48892de4382b658065fa6197d5174c766614083e8fbfbf11797424ea28a755926ab9171d4abc321ef8cdb45adb345cfed6c7c0aa2cedd25686a6351d5d8882e71118eac424f2773b72b6f79b43ea38fa8fe3a649b8c8d7ac2b13074c2fa3bd211a4b49233112929eaad74f12c7e0df260671eaad8b34032b6cf90f2aa63cbcc0c0384182e17af9500713670ba43314222d9ef49f0e163e0757aa7e31af81b0a89c918d18da980123d17dbc70734dfd081af9bf1d3e5738bf833f0c0bf73c07fc4436e8a814dfa21e61bc78685	\\x7365616c00000001227f89b85d33ffc2d4d2352a335de14515021e326581617ff9395dc6256ae1489d57aa60b40ffd97d8ff131f9567f8dd9a8e8e229763271fed5df9cc57cac788c16c38fd7a08bf5a0f2ed8025a6f787c03f11e95d1d43b857bb441120b60265d5ee335cb61578dad9be23444964c20e49a1fb6fed0198727137534df177f998bd87d3f40148594871189779cc1b7f09c56a861411cde3aa034aa76c785063c1a61e4725e0ca4ea9421c6c9b4bc052325fe99e2634994d52042c1e89559f162741d66424709df6e4773a64d37bcf6e26fc134f6be609a2399d8b31978cfe282fca4233165bd92396996c86703f01b22737cda86b7bc348a5459112769293263cd0d7a9ad88fae71d9532bb6fbc25e5650d9c9046243afba8a465484156a792c85957f9df301417e962c2d90f79031475ef972813b60b5462e2e26059c7f9af55fba2c4d7d42e1969009374f5bd46219ebdc8ee2d8b59f4ac299c223b7350f96761b7103015f89398349e19d4ca6d98e29ed2b20d6b13ded3795b0fdbfee223f5ae75c60afa344398337526e24fe2a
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
1	1	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa67a2544269037915cf8325b956c6048917145223f6029e023b658b0ae3c4292240631bd0372be55dfc57d2b68bc3a2c25f18474b00face76ea9229c02be719f3bea09e68223bb0a1217ee52a365edf8d25f0ea40500b372be7762312b7b797cebd26f79ceaf1520cb1983f68465d43a11e18c4e29fed3eba778a50377b7172eba796979a1eb8de368d82b2d04078c288cb73b0dcc195997a2e2e8f298856ffebdb5d15a50a289c815d4b432f2d0c6e78ea9378faeca07924ff6ae3fb4744d5af6b76fa6d7fda7c499809d05a4fb3ab56f5232287352434c6b67277ac08736a17184e4d2c70e6e5a798664698374c1123cf1e750739ba83d0017330fb4f309f3aaa300c6ed8f250d00b1594b8d3493e35c695
1	2	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa92317361150f2d119b001b462884493bf36943c3b86fc0bfe4195e61141c441a6613857cfd6369f3c3fd70c3465143363dfcb241050a768556915c8341f7d5aa029aeae4067ba1ecbd5e78144d7c07d79bf12231651e794e39e3c39214194bffadf4d4c56edbe2a380913502299f6a7a8d25ee20fe7df1b14dda12f70b6983d23b27bc4fe98138677fe33a185dae739e874a4b9b7741e98fcba0aab30736bdaba4b6e3990d2004584e40ed64facd73a5eac435bc099f150b6c289970e9acf43b8cfc449ce426c57951648342d885acf71d7f8d5b51a2262a4e50f70642645bf441e46f87d5c4e4d6a99a4db0045829322774f96945d8b90288553035e68cd7ecb4ea7712f027da0f1f99d96b1a429e9434
1	3	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa576a19e0d9baa706a32703ee580cafd4927eb0f5c7db4dba17fc6f2f9e7f881c83226774d233370bd1d03690bee046e41616b272734351a8e2e641002df7b2ca2706799462ab8efd182f04d1ff880bdd28ce574e42910aab0bb962bf9403bd125a99c99601f8d35fc1b7d10f356ed1a1828d84fa084c26f01e5469f844d2cf5d973b915beae042ecd1109373cea0cb7cf557336cffd8b93b6d6bdf6fc785d1588fb5df0e1e41818aa83eccf1b7ea4bd767ea314c13b6f4e836ababaeccea46d4e7e30e733c81a5a059b8fea15572ccbec54966a56623dfa9b902750041b1ce476b5596585907675c3e794191c734cf870fa6990dbdb5d41aa9e9f4a3988ecc228f44776e0a473e85ccd090eee83fbd6fec
1	4	\\x7365616c00000001311a31b3f87e722e8d46777ad70980fa7cff8ed3c9585116fa4eacf5a229963efbc4ac71f61065f260c1ad9562bab0983c030d185618297cada36d24fd552cc357def8467fae9abedc6627665d5cae18fe0a3212f51bcef8390dca02aea582612552ffa61ab589c98c5eabbc07dc2f429cd6328b83f9f92e0e29254de104e6262221fe29edae6a3b394b4ee5a1c67e15b3ff86afcaf633f0135f89b20b68f02c04b8ea6bd4b51c28ca9f9c53d8d4b414f714e7ed69b29998dd138816254f57b012ec2fc0cb741f3fd0f588a920130ab680de56b90154b74b6fdb3f5ca8f8756d9fc9f861bc59bf060e7473b8e4da7a27bef56cdfa382f32a090752e17cd78edcf977d61f6a60460d244590553df942e6f5aa0c69328824834b7224eb393181c2ae
2	5	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0f84334e061c05b13d399c12252b14ea8cad6165b7a5265aa0bcb20aec6b5df153752b5406a09d9a0b6f1b201752785f1f2a6bb8341b6cf644e08ee99c1797a78c754dd810152ba0412b6ff6025c5c819eb0959c0ec49a4c05e1e1de3927523acce7abeaa7bfad91c540e6a6b4314078eaf07c63f7e3c4d0869bb5eac961535d5f7154b53fad1602abc5a8d061a66b4ec802746bfe8b9b24b10dcbea2c60d5c4b85cfa41e8ca77ac20b05f2db5f95da0ce98af497bdb617fcb71ec6f613af7d033fe1ae7c30f83e67e763c26c42dd29b62b67f72f6879458a86c7f947d173098e2821c748eb73bde6047ab63b1f18dd5377c6ca0e978b07775cdc2dede9932a88c67cbdf39034dddc6b3ef86a942738055d748cace4ff2cc896a5bea76f3ef4d08f091b01b83a1d7928fd935fd65247fbbfaa94484e0ee974a1f4eac98a2252de1639f0d157f76412161c5a36cd7503039f3f94fbcff34090f7d767526250a785e2f4cc4d65a1345ee63c0a8fe44fa9d717484ba2a3a38b62770ca648a0a4c3a
2	6	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0f69f88a2c53ac44f010ca253185c7be9fe05fb8b1f41ae03f035fc6a5b396b61c3087e3bf5efff990b4cbc0f970a6f1964d46a6fb03b7f1a3c5a1f2aedd221a27aba418e9ce10e022cc08c8f16955ae11f71e7f5ec5099e74ed1e681617f3ecafca265e5201dac0569264a83f3758b22305493dd437de08aa4472f5f40c11844f978c8562afcb7a96eb94ffb8f54aa7635982570fbab9d243ae794b74ea3e0ceadac86477fdd73b153e921cce839ff5b9dcd9f6dfa84f1917ea9357b30f3bf779f1afb0a9f4a3ef0dd3739465c4b6dca6a9d9a3bede1ce667ed1ad886b2b03d09ce98801b248aedce8638c86950f2ad9992499de908094e0bf32b9f09eb4204e8c7b50db033045d67452b5eb87b22d9d811
2	7	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0f2ca8b5eee7adb159a10c6f4ed7d6e50cf2075b6612ad1415b1f016c0274cc497b99efbee4cbcc392fc34b14c84b069f2311f68420f4cb2b23771dfef8bb58009b91efbf619d7ff9a5d380f26e7aa914ae169bde1132f78ac8c9bbe2d7638f7d363ed06f194684c7e2b029bd68286fe386c5b7d8913ae4f0c17f2b6edb273f4930308852989414459ea562927d24fa54510c1a08b5fff91aa79568d7e71f2b0f8e266468f91fb2e0610e5dbfa498e1289b22cbdec034a22a91a74075827095080ceca6422739c3844c062378745616bd2b468faf2f68c637fbfbac685ce3f0bf4c662abb933dd1b9d1d359aea8430aa816c18b6cbc295e0ff64a7062d6868b06888594bb62e088ceccd6199562d3b88b8ee
2	8	\\x7365616c00000001b238e6ea5a6863d96fc99c974e832c0ffa5f0cee3437c44e54ea953bad8021b4f61082e72a5e96b13253c2c6e2bef6784a8fc28cf2aea4768327b0fac8757385c12f66debf5b7212a9779e2a2fbd247d54a9a85f1a261af1baf2e198b90d058d1d60ca1baae0de16884af5d1fbfd229e828e1ddfa76b23df606a11327c65124082a5545219ce762dd008ad13cb95a70f4d02f1bf5dab517192e711480815307483b8e31fbf42bc6751a5923c264cad62b27aa7a1f278838e31642207a91b345a46633bbd9c890272d5c3b8a83274cf27ada32f3635fd4067300859f6a2d3af1ee84666c3e5b81c8daf91847653b87f1a29899f5dbcf8a1ef4840485174eded989b1ec4a29842d02b378c2acecbcd56e96c7591749e0bc95d8030098b763ecd1a43b57b2d532d7cfeb0ebba61fec95837ec49f7527c13920f41ace0fec9dd6b6f8d4cb05911481b0a19d0f98c314a9929b2d62c1169912e4759b769dc1b82
3	9	\\x7365616c00000001b7eab71b0d09785e9765c00163aa77473b725da4cb2b0fd03b6421676b51e13959cd5342561f2c2fef1ce0ebc015b8f67e138a21030c32b73c690a440dd88767ee34d1f656a57da0539259faee4bb5c5fa2552fe25bf1d17ece737b46c2c791fa0d79f61688aa1fbd56c164de810ffd2abc67c2ea8052163b2f460c8a8f4bf62bf5afbfe575f1c942488f023bd1dcc6f6ad4620429eec6ad200a6305be2d986fe0bf66b8f63bfc09a5f3faadaedd98989967899e9f5771f8372f7fb421b83f0fef47d10e12cd32eb7da46fc815e2dae61ebc97f0bf90606f0b45da44293d636c67b2bd54be612528944bffc79072a8bc7b22e8e40f63c068373b55dc5fb2190594227344a309285c467c3aa4c11401ab34fecb5e9ee53c27c1cf3e223948c67a9dd7dddd301cf5c2c160f1f3815a64e151b820928de7cd4e8d157f15b04ded03ab17a96004ac26cbd1cd22948a0b855ad894629174f6a347c020a94d7258d0da9a9e0dc91c58cfb80980a0111b87a99a57bc367dc196b9608c57f3f7cc113f0329911df4e51a2b7f63e3bcd6625985
3	10	\\x7365616c00000001b7eab71b0d09785e9765c00163aa7747657a020075a7739a81f5f3d37cf26298b16c13d3c8632b8d2bbfd50191d18b6392491dd7b8426665bdf596378c12e34256d85a21b7a8535efa6e42d2b45a0f5c82aa10110fceb6f8eeccb2f44929c73c8128619466bac6be05b29693d89748458ecebaed5fccf5b78051bfb28fc3e3a62a44ce4a352bc7490a54d6ec4354c7802ee76cd66bc917a153f855240cf41a99cf8221d7d7a5358678260b4c29906523ab243eef50b28e06d1b9721e3508a1bff3470b2b7e2ff342347b6853effb22a7746241e841da7a1f4dd015fb9a2188010fc3f0509d47f963ff9c4b33f3a7108dc5b29bc550826dbb7a5498d19e123e1ff928de06b196a55327d82243ea9b905421cc4bb03544e751201d63cc0c1f35c303
3	11	\\x7365616c00000001b7eab71b0d09785e9765c00163aa77479ad8743c59970497808aa49999542cfeddbaa9bba1d3ce3b12142d4cbaee8db45f0293ad374d41a3da9c8d4126e897c179294462dc7daca96734effbe3c945c1c25974cd14ef0d280f4ce3c548e0be8ee3450de7a2c0d1f13c072b2cc23b5d5b474c3b37201da6d7bb460176f84dc42793fd79133615bf8ed0b64dc48e8cc441dbd0e204d64ec03ef2e5a70e00b9f647053f33882fb249d59dde8c3f7d219ca1c02ab474cebf0521abb6f80e723d02b5daca7cfd826fc07dfea1ba5d48aad6a59f4f41ee5a4037f6e473a23f11d19d2bd14c827b0a4a98216d510f5a657ff607665ec71ced855d04c3e6da4a727853a0fa7baa7723b905102bce45c574af4245f5795bb0cd75f90a6948e10ac9e95510e9
3	12	\\x7365616c00000001b7eab71b0d09785e9765c00163aa77475944c5299bd9d9aa51e4f0fb20a10d934a17a718f6ab2e09079731dea5b8b97ed447af3a6f98e8c46790059c1537540357115589642d4e56a8356829b7b4e96f5ccf80e2ac74c4ec02e00d1f7fb765fbbf99169db45afce1d31741312fa31d42557587f844e21bda3b2489419873ef79dd5adfe3e192a94feb45c783a99a875a60f9ed7b26c99e03b41df9a132dfd31433313e92d74b368c3fac1f8c7899c15bc673d829a3507426af39dcc9f9009802bed8b3852cf8d1c132e241b71d7c6021dca38eea3c52cb9980438135e4d55d3bc5935a89235e8508adea01ff12931f0de4d6bb52f61edab2f2b51ee4a8562f41735c40040c74b394ac1e4fdcafb8bd01a47bf65ac45bcfe3c0501010e4994e96da24b41bbe34d31dc9820292f096a3d0dbac7e4f4c9122f0009ecc4d0ae0ee279c731dfab036c43cfd2b4eb2a21b1133fcd773570fe39bd426af803d3221
4	13	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c45acc338a02b54de608c815486c4984de389ca87a69fca19c6e40243e7c713b116a24413d395d77ffd400fcf539dbfcc77a06eb42119ecbd068d8dcbdbadf9981db716151f9450467a590b7292bd37b508426c26e31b98ef665f59ea4bb8df6a387a311e178ef76c43c8d8234c2caf4fccd08447386301ebd8eab760280e68f11b6aade231a85d2d6d44c7c9f9a1050fc148be599f399b274e24bdda52d38dcab743995d15a033815aca781602f41d70e741ecf98316e874929ff774b416735e60d54585284d3130f6a5b0161d31f62a9609c7ebce187bdad9753f819cb72082c927122b847c083acc70c89eb7dbe58bc0da843453d9743c0507b5721b4b48907031c2e222fbdc43146fd90770e07eaad15529bc0604d09c55b2d03c863b4e09814f0c36834069a123772b70311d863647fab3416e02c96d48d80b93dbfdc05c6462af374d4d3e6f3263830c4df59014b7ba5e4e88ecc70e49344abe7aba3e6515d31128808badc4ab25d6976481408eba89d2b4b1e7015fd2f3a9e1d3e8492
4	14	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c4fbfc0a0b2da9ecd4e2151e51eab6ea5a25e715dd0b1a4a4b25baceffad3d18a48c911fa2388f1e08cf3cc70603e70f3f35cfc6c5904fb47a2a3fe74f925ce37d9de5e3a2b737edc3e8ce226611c3c24b4e0aac1a7711c2fe75b6bf1a4675d1bfe2ffe103d3a65b15ba26d633a6d0d35ab4e8f83f40b10477bffacb39011c0bc64dbbddaf1111b8b73956fd5cfcdaf52ed894c59943268057b604342cb19a733fe30bccfe3d6433ee33fffc2bd826c520bc605a7f0627e60c8c10351c3862b88e637dd1c93ed0f4528ffd0936fde76f17827245d3aa4f100d925ff44720e1a5ef5c3aa7e9149663867a46453bad273d84f2b09c53164482765e142f222e7e9d56f6eac4ea2e9476f1c5c209a2a85c198f
4	15	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c4df7f8a7c1d48594d748214657dc1151c1c39527fb95eca686a6c792794f9a9d220f8d9dbda0dffd7252144d9b7df499150388f370c71905b1aa56fe15748863864ee3cbe4691b0545b9f9beee246e976727470e6b9f13d34b30b3bf1a0c761b01e8d572f2ba061dc9b81cdb3848b691b3ef60a6375ac184ad86cf3142bb7132fff02dede7c9f10c46818790e76fd604bbf07c561021a63f58a7a6937330b5dede7cd9dfedc5fa0f3774686e0d5466c4ed98d646eb3cea479fad2611d0df563a116c30a0b6478fae110dd47b402f0a079748fc160a55bf710fbe0960e9a85a6689ab5104ece1bdb79acf0806dd919533660b739c8be2176426cc9a10d1ac63ac2c6954038897eb7bb983d5162d37753207f
4	16	\\x7365616c0000000169aec16ffc32ca629cb1bb52878a52c46f2d3b70f9e74378b70b2916a61f3f68517170521dbef1a09acfd31ec90d12e4ef6754fc5b0600dd3728b35006a2f86c6899f771f2d7ba7b77971685d9a3a1e59b8bcbed757b1d3331361da8b55bd961cf6461463998aeacfdbcfdea83ae392f638bb2c90782a4d1c1599bc06fd9ee4cef58337dae4c016d779a8443d334c19b6f15598270905734fbf5d098261bda53a02de0f928062b9f47d21b8eb055a1799046a9f0ca470c74ba5a4d494fd9c3dda39ccb5727d69de2ab4e68ea01dbfc542b196fee4c063c6f7557072a9241efe366fd5f2782f26e88476332552a271e0d0bb5e5f783d589d288003e571c0fbd390b444652fc9f08c3b9bb93dba7595668ce22ed7fcd35b91d4058c2362d3925272357
5	17	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d8fc92cbca42d920b04e5b0a3ab347d44cdc4883c74760cfc89b9c2e86138ebc7e7ea8d42c1c11825741d2387c9f3f775782d2127c9246bbab8aac41a62ed6dba61c61499410a1d17130c9b87e86ad81b11a386ced2842de3f6ce5c2a2013a00acd8d603722abe2e449196f0c9f07e62504124357a8b8d57da9b774e9be5c71c1328ef75e96c90e7eab23286e39b37948b9b3a7dfcebb530fb896f80b78e39714f27978d7f89bd4edde4bc09c350f43bdb93bef763d3013fd4f75c13832eefda92c369b557bf6ab4df3a885da0b14b71a0949ff23ff983b7fe94b8c03afaaf8272083de88b7ca59aa9670dec4848df184e421040903bcdfc7ddf11d258e93392fc74f823af480da50ab5408927d771d7ff
5	18	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d80035428110fba4873388268d6fa61e03c5801af11bc02cb7f7189e67e50c9eba610e966f8fe2c902ddf62682cb2e1667393545726c709a13b9ce59bc7e4264e3645a804f8127a3c76e1423f1cd12db86175ddfee112738fe77e082ba0f51beb347aff63a73f5f327058e3a9ea9fa6eedcb81bd77a8c82c73b8f75dece03dea8ed5e8c3e243833c4d220db3521adcc9662fbe894ec1b64a24ebb80755c7323005968530891914d2a7b27c8c51453a2fd34e10f24c1b2de4bfd64f60b9f32cc13fb2c55d65623131c062fd29593a4a3970fb3cea5f0d3c2762744944bff55a073883c37306bb93e508a683542a251329feb7f5fb1c2ef77349a161d01e7093fc0bd1cee5f3617eefef3cff23653863c6c7
5	19	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d886be4f5ee234a4ff68e7be876ef249d2ad6ff98be9fab098e227921f8cbcde775b8c6b165e8eb35b3a668232b036260962ee12999a5c93d6c55e4cbd89422d33c20f703f6695569bedaf30a52de1acb8a0616cb5805d28b0f5062344a59033eaf1993edeed6e283a34e28c6847168ba126f1febb3e7b5b41785b4c04474b39fe1aab8e0bd7766e496a6e703b7adb2157ca530dc6ffb7f2e5a226aa11062995121d9987abbeacc4fe760d21224365ed158ff3340439bc7dd31ae9ec775c9dd556692088b23a860f4cddad81495e72244faccf60de85a3f1b6ceeac79c0192c2e593724efbfa841ad3f6baffb7c11ab4ce368d912768f0125fe2ba8714a243651965044df59dea68dce3109eebb8428ff343
5	20	\\x7365616c000000017480fe4a46fd9e64cd8cae0e75ab20d881f7d51121acfb4042a846cb9698ecd2db85b93b286885d385dd3b3854cfe8b2dde5795673183ec7a889baaf8c0d70efcc45217fd9b631a2670f01806f6b86535d77013450ebfa6aacde08282c5e18f77a9d5d9ad896544e063123f12ae3b725cb1cec6e55f5a77b4a55f3b88071cef63d7661b768f251f2f3d154ba4c212fac60587a52284d9e20d2e02cb772c7a708a0bff57e88c639d03fc940647475e4cace8c8d875ca223b71eccd37fc7f5465f83f61b1a914ef0fafe15177f60e494b84000462349fe0b2721820894818f3eaa41b0e98f990f3d4717f0d19a69a72972e512a1795e673a0bd18f6a30887b5d579622d2970290ea0ea5d254866d060fba0ce5515f4729513bd6245fa6c7cb20462338
6	21	\\x7365616c000000015641b56218e4e819750015e1418cd292bfe975ef6b6206226050125dfd03304af786c1e068f1ec0190894d9ad8a15109e8d1ee4c9d0d437c4d97123d6c8252398795a84f4dcbb0ec4483ffd7df58252fed31a4cec858ddc3a490ee479154db9cbb212375edf58ff822508741691e0651b2f2857e2709bceb099b9875b0e192c2aaa5735007c20da58929fdf91dc0b9badd947b4a94a3013fcdab1c0cb35cf42e35c4c4cf84edacef68395f702bda641a2d3e539ffd18ee83531a1a27be5a086afe8b8bf90bad3131c65d46391be1d4b4f2e8bb7ef1cade6c52d5b90f2256118731a6173f7ddbfe841efc4d92f617d006b63310b54526890e1ecb146a151457afa55d36c9d2c8449ac515c5779017086f12c6800bd07478b6c37fbb09ac7240013060
6	22	\\x7365616c000000015641b56218e4e819750015e1418cd2923d63593ef81c6295ba68b1f50dcfaab06230229c7059a79594a0d8e45eb95bad83d0c794822aba591881120f8d30cc884e33a70f46d9664401fa61c3115c46a34de64e9895c51b10f68550f2ed57225b48ddaaae2fb04d39a63ede707ac016511df54732e9d63f5dc34638fe4b0fa12e0a2f593d0782e48128704b2690db38e08766a7ae32c4a1c42de2c471914c5629ad257955d67ad2b18b5463f4634b0b35ec89671a81eaa109b02feaf9d3236841f944ec28eefae666347c5fe1caddbd908978e56d8277483355dd15a2bcacf368202f50f33f395bd30d7072777db4e304af6f22f07c95b0f90be4549387866c8479e9727cd27e1da891d6fd1877ad271615a9fc6fe448b84323d8ac23a97eda5b47
6	23	\\x7365616c000000015641b56218e4e819750015e1418cd2927af273024f5745190de48d032afef3234332e87bfa6965bc0531390242b1f39912e749f9f274f024df32fafe3c2b6f3898f44079823289b2238a80e8f670a633dae73c3c7e2203c7a5d5daa108105b96c206d0684e0d796cc560620257a3961a5aa0551abb7ee510f79086dcaf30e5c189e7d84e4740e04441531d402678b7e45cf2b395d25a3d9619e5e762c14c27b83b5686dd6dc195e24169fa1c53922e81a0e12940d3f7140e51f1156f57ee9acd55248a2ffbe87a57ce35fad92d37e7217bd81deef9ee3889c4713a8baf945d63de7603c0260de7b1d2770cf1e6e393184cf67cf4684b0387ef7d97518cf36d08145884504727ad052d5807effa860e16186eafd04b289864b12593589195b20f82
6	24	\\x7365616c000000015641b56218e4e819750015e1418cd292aefe0744e91b9c1bc65bcebdc7930563a2505e702b23679e7fd7f72b2bcdec275742d03038f417338c324064faf64e3477cd140d35cb7130ebd91c3fc34345d2a394b0bb3b717edf6042a429cc1bc342476efa035a85e24c17c7668057299fed1abd7166f407bd0d2928486f2cd2e72e3ed5c3bb112b8dd294ec241d0b5f5bb260139d2a6ba13ef33aa8236c5bbff4f46057f2ce2710c3d5063f2e45fa3d162fdeff95dd0dcd0efa13fd0c1b6a51b505b29fc4aa603fdd7fbde447478c1f4cbcb2af8edb8b120c97babb83b44bb4afd25921f1b71bf24215ffecdacaedfdf7e8bda70c4ae7ee8f839229a758e49907013e5e1c5a615eda0e09f35fe5f0f15dc47f3ea6453622c8215c843323db4dadb360f6
7	25	\\x7365616c000000014b1290833938649b892ca94307eaa2f0805317f11a839ac112417b150ea00d41f15a2970222d5bca79dc44de63790978f4f0f70624b267fcb3cd91bbba4f194f6657ba92703e744f999a430f018081f531fbd2b4233c521bff9333cf017db3e85207ab779484dacc9537c73e6ce61fb5f57ae147a9bbb35712ecbd87326ee712fcd53e2912e86837636cae1dad11a096863bfbfbcdb907601d45eeac2cdb25c248f8a1f9569f0fbad668dc17fa9794e6644bc565fdc8c22aad54acc6eb174568e9ad02ac60ed4c797da6957721b5a7282ab7ed60b8de0208595583627505ad232e39187f573bb8357fa0b99316d7ddd6023b7f920ae373ca8947ac386a6c8d53f16db1efa24de5f781fe5c6addf574cd1e361516cde8ff960de3fc34e19d11e4a0dc9fa55afea9d8c1d36a2b1837c126759e51a7d9616e7c11002f2ec672646f002eaea9faf24de5d3dd71373db752acb744ebe91bbcf513f9778c8bb36b243b3ce1495d5d42d78da9f2a60add2818a3221bb74f97800fe6901e08e583db22246db8697fdd6efcf16f813776db
7	26	\\x7365616c000000014b1290833938649b892ca94307eaa2f0909ffb878ebc5fe238b7f249e401c85ae89c73a0759dacc438e053994d650402429587d5d1747b2f4357ee3c083c6a44606b44ca881942740b0972b32351ada0c91c635e586e1a6544c86e1f64ecf6635f6b34eece8bb2fcb196ec325de5bca5f258bd0ec7ca74c6b5ad0322e04e903da8ec0aeb93dc121ce3398061fe006fb7f0f2d44ecb779c9e82ac241c99339dbdc07cc47a3bf33d4593e0a7c956de73aa0bfd49eb42b4982898a2168dcf5ca15e92c2416354dca84bb570fd062d7611955d83d9ea412a74c95cb1d97616ec94242c60f40057cfda138f2acd4cb9adf39f9fb11a286d97496dd6f34948bd8321f419b4bb5e512cf367e8c0bc72593d0d2bc0bdec8d55b1fa0a8bf01dfb1197be76433604bc3437a1e18070010b94c9d55470e4
8	27	\\x7365616c00000001b2cce1ee6c8ea8611b9ff58e879206dad2b2fe923de7f139e12aec7c8e66106771e4aa4903d140fbf89de33a34de7efd6c1c3454b182cfe0edbe61540505de05f119b329bcee0005b852ffcddc31c4c48cf9884f33843f0b7634a1c3ba07ba13b5c29c5473f5e2f377a9d23736121b4aa3087c5f9f4de34dd53ce35dbc9ea45ccce44769080829abc690f1eecd2e954dd004bc6e315e0d4d9c48a73f63022f2fb0b314c88c2968f6d962682251a6c75d1f52ee9efda19b854722a8a7cdc6335605a93fbaab38a4461d400614935f1f33ae742d3e58d9a02d90498c4c013084d46134995d31eca2827bce91b6447096b5fcaa29f9ce7380b354f1a7b029c6784e801606939a71ca71667e779ed8735a8024a3cc3c6b5dbd39d80028576b46cb79dfc11e73bcbd334375330d0ab4aaeb9afd3bf30b9dfce83833bf2abf6b9c86684f163c8c163312fa24c65aab54b2283e0ea5be73f66baa89a4d80baec71cd774ce5d78f8e47ee5d4e0c44e93b52fe8609cb7857f4456b1593a62eb07cb21319ddecd15cb0f5c02b975711eaff2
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
dev	2027-01-02 10:30:00+00	{"pools": {"default": {"name": "default", "room": {"cpu_mhz": 64000, "memory_mib": 65536}, "used": {"cpu_mhz": 0, "memory_mib": 0}, "nodes": 1}}, "namespaces": {}}
\.


--
-- Data for Name: versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.versions (definition_id, number, action, change_id, content, created_at, healthy_at) FROM stdin;
1	1	create	1	\\x7365616c0000000166f48d217ada32bccbb414de95fb3cde42797ee033cad2f1b1cef5a0e9317e963208082ff4e47f8b3dabe368b8cb6151c8a29d2b8820c08329f671806d95e24a1532caaf1edc0693dbe71d0f94efd34bce32f3d11d8fc241cf51e54dd587ca41bb49a07ed7452e3b0730d5f288122ed50faaa015207cab3982330917c3a46275bda3a8855aeb32ed65d72823461c6e1abea3efadb1f89b1adc6429fa0cf66a9d6447823d95db37d88bb3cf6de135434c7b7ba287c52c84194911165a452c8e9c4350699bdb7d47899912176b4266a8f7012b301a1c62cb4ba322834492e566c7d13807ff58bdcc53d89c3447feebf3394addfed63dd1d32e1a3620dde3f0f23229d25bbd7ec6e7d67a5551c7e0f1ff225bcc54161f1c76d4643684d5dec9358c9a29b45d91fed8d364738c30a90fd91184c296a153667415c414b81667bf01e8dfd10b79d779119e599c437ee57f974dfcd798a2e512b1a50cb36875910a44fa27a6fc073e9c790e295c4f6348876f1c8c61b277c3dec9be35cf19582fc0aeed5a31c3fb5f82ad0082d8cca9b3e3b1f3fecaf60304e8fb8b38e35cf91b099fb5b4c8c207a402ba4e10fda865c3a63d7df2c4668a227457caf0b6470e55153564601b9ec2233ca72e40b68f5be654131666094c95af49ca9ec570857b1d0ce075d4ab48cbc8a94fa3acf6bd53b68019631b39b89d54c71e8a331f583314b229516402cae6a929ed2d6e0cc6edd3602244eec5a06ca29a10c5e35a8bc0e2a1521234de6ccf0bc5ee02a5228d8fe6104339d7e3f221c627bd251e87f9a3dbbd1b06b7c4fd376ee0d8ce64bf1aab6c05e13d26daa675d23e62fcdd8d4230df503aef21efe331da9699caf9f180227339ec9e3127ccaf53a834183dac8196fc9f0989d789e9f22640fc4d20a263129a53de4cefd3450488066224f8daf15a73e334aa9c0a6dcb8aa415a80c9bc894a5ad672b53ecf38f42f6839121451140669c5b2b5f2b188c3a4c5d926af140fdc75a6c007d48232b6f3f2b07e39d50f818189a79a765f1f5c576563e6ab855d36cee2f3676ca3049a2958aecd57ac41dfe4e275f882b6c955b96fc4a92aad3dc029ed5329d9b8d659cc42703789db59c39c17e5a1582774b295d83b86d1e29bfda53a089c59009074dc0b4406f66c4ca1d9e8116cb846e58e8366117514f2d28451571040f5348dc1d6fbe7e561978f90e3929b905c8980343a86345183464bb4510d4b0e4a666655bf6135d65bdcc43e78f6c5506fbc71b485c1515b2d81a88856807cc7f51098f7b8759e195adf041abd78b7d6070c0c856851b30221782cde9371e173ffe158b27f8d4953b865f21bad6ac38804035894b239778316dd6219fec3be0541007166030bca99c2fb7aec844331c86f49472d98591a86f596891d24375299ded971623e717e82d4bd7f353eefd599dbf3dc5705d96fa5afc4e6bcb2e4f41aa61701c6ee4a334b3846249703b11cf31c3f2cdb3139ec7d4bb8ca65c347084becdcbb6d5e21b0b4539a10d8a037f52c0ba11ba8dc19ab9ff088e7ce1550461	2027-01-02 10:39:10.680575+00	\N
2	1	create	1	\\x7365616c00000001369528a16df19413be18e395e3d2eb587a81e9363f4a8f2e934a9f94c08ab717be532e45c826da2b44b72f6818f8ce07490b5cdf28b03766abdb4b1d945b24e6f513f06c6b217eaff7ac9776013a697a80cb40fcab93398f972ff398d9fd4afcdc6ae90d745cc844b620a63341fcea0d95319f72fb1074ab09297d6186e915590632776a91eeda464ed213237ca486bc37bf9c8504fb52ac6a8767f9e20435c499f74aa9a99a2a66efb62340c4cb9abc7716244f3a6d9143f9d8cd1db582a05b1c46ed037e1267595b806445b37db9a573feae7c6435e9b804e775d1ea1c94d4365052c335c16b07af7fa398f616b6dda7efc29259b00c63d79b4d4f421bfec3334edfc511818c69a3f3d68feaea89c50a58c1102d6cf8953a70f9a574dfe830f528fcd40fdfd8aab88709e48b7c3420a602a3947cf81b1f6fba42f69dfd12ebabd2f0a73e1fd16ec44eb2eb88e6abf62508562fb46ebf3660096be5e2049400e59dc3fcc2f8556e716d076478b5b282c1058b442a3e4e1715172bfdc95737cabc2f9e83b871d6eaded83df4ea3606b4c96851aa5756548e65b17bb1828def83c17f91a3601762bb5baaadb2af3a9e86e6c900488d21e99b49a4bcaefff1806075b6f4f3fe76d5c0370b06599f7cfe258a7cf2796b10b7c842c7c4aa85d14997786fa7b51b5ad51c28a678ca46a429cb3702d52b5b1f202f3550d50232ab18a36f5eac8c7b08b8c581a27460e2e038ff9a620c482dd97574fc56bd6b8b4e454281e7ed29de8528e9735bac4cc2981033a5a1c69bb29c5b261ebec7c028784f35f24e938e2a08dfd6a9ef5e902b2e4c38b897ca5ae5f04cc6b89881e984c9e4722cde715c8819e120309bb2f83149ed00ecaa48dcd3d5d2dc2934265b62a0c68d364fca3f9d5957777b4a2e9e0c747804c8c6ca84004073052c61a649c6f5	2027-01-02 10:39:10.680575+00	\N
3	1	create	1	\\x7365616c00000001565d5e9f0d5cc3429aa423c99ca2548e43c64ddb3b4959bd885d812a679258ea61e1a0bd1f9edb72b1732f657cf343c2b7f0f55de42705a3102de3b42fa26f6494d2bb885a6bfc71e4d84734805367038e8870ae6ba92bede9e5bdbe5ae7278928d1781f2eaf3e932164cd1061eb5fff7e6307dcb890ff23aa4801fee0914895487f8c791274245e859a53b1b241c5e6670edf5433d813dac8f291622c493e569ccc6930cf93011a2255c98f33b76462b805260f7849640567bd3cc86cd25ec40127a9955ed9f93c149ac7defd4661f0b26279dfec4d71ab93aea2517e00f082cef5a2da894311827aa90046a280d3b13b2aa3a699c472f01bf5fbefb05e47084ac9d9995fdac25c80d7a9b97b22b2376e314f	2027-01-02 10:39:10.688921+00	\N
4	1	create	1	\\x7365616c00000001aae2659f08c86491277984063127f5d0bc1a2b3e7738fb382aa2b71569bbee0cf337fb20e4164379ac15f7a4f99580090c9788ad0f0b53ca5223d75a89a7e28b305c71d3258cb01c800bfca15ee37625f6685f5daf894e8e8a17c7cfbb806b713746495f9371af96f4023ee99978a14fdf6c6d8826bd0314fcc17dde4d463ca08a12169cbb6d2a316a0502f18de7830cc097acc3eb699cdb7c19a7bd01117f8a67fbdf492ddcbe964d08657e5dd1c748934640234e5c4263e20a4945a88fe05b1da2b08d8e4570c6d94acc2c30692111e341266a8f9d9929597925a0e88f2ec5f3b4bcd561536428450ceeaea09dc2872bcf3f98c59e4d6d005eba09217ace97602319ae64e8dfcd5c8fb2485231011a07c8c4	2027-01-02 10:39:10.688921+00	\N
5	1	create	1	\\x7365616c0000000194bc671607fd7dd8855cfb75da0fba7a7d08db171bc123d80613973eecfcb2beac96392cf80f492474b355e919b7b6128c98a56193ac84d901346c9a6bbaaabbbb677cb99398cf941584350e2f72dc91ba9a9748c8f69187c3a99b0421690a2973f0c4c0b3a408c360f9271d5e3b0ced4dcd98b0beee4f700b72f82f34b946769bb6a41610b452ac947bb7a534942e029d1f1d020e78d6643e0bdcf84f244b7fadc791ba2ead1a395c2c699577e9e7487c7a8d14f56821f7c38132b378b6fb43234d85de99faef19b6541f57b23d355fd2e4a879758331fc2489d3e195bc166b7d1ef8ad8b0d6719b257b80ea5ed506ddbb59862ef44b77e76eb9abab62e525cb27f6e8d691d26b697312b492e8f9b03b85afe6dc18b85fe5e	2027-01-02 10:39:10.688921+00	\N
6	1	create	2	\\x7365616c000000016dbe8fd602efd95fca04e389beecad3f3591bfb88a0a2f7148ff081acc7b50a2828353e1d3d33e937864c8e8b3aef1c45f731307e608bb43aab12f8b8810cc64bec9afd79278b4800a023117b7a7970592a181ab17980bfe915d6011d5304c9429e88247c6a463437d62aa6e3a55d2004d59acd669a80f9ae033e75c9d925739b90834180f86a68e45ade56e38dfc70204c25e3bff6d18c0402c6d38a53be15f6b175a2749ddfc83e336aafd555c1e38ce55afd1af63648dd3a2733e5b2fb572b3a2063d3aa5546741cb246832cf52af28d6eeb61ffb740527a00f71cffc63ccba0505a84f0e9e55d5ac4bb9041d0920ee82db7405da98dd3ab6264346ac44f6abe9e25bd1cca3c1d0a947bac06c139535c7df73839ac1e3cdf15dea6e4c17f2d52f9c6047c30f79056d0ae2313480c4e4bbf5955cf68434ccf864a8f521fb684c84ebe3b343761d5d6eb4273c4832a7704706a6ed2d2f1ca0d568ae3af1a3287cf60d491f7bd303467919edcbe16815ac4fec070e8767fa1ff26a7c0b775153c61d6d9f215f3f3e870541c55b2406955e56d7acd51122c2d097bd570d00b2e0959b5951fbe5a9c9709acb29c4e0d61e8d5d4005e83b0301e8c05759caa12ad6f550c9e2da00a8c94a265539578b09c2911e11b3eab78a4747ee4d8bd0e8c0748e06f49a0090538b7fd563d734c276b04886fb8df92d56874994632a82427af9193a9a1f0465fd449701b600c9d87e7595ebd547cdb045e729adaabe4df06dff5b960d226a96d09acf3e6b6fd285fa3aae6e14cdeba23d131a7cdceecec19753d615206b883a20ac21e0302c4615faa06c96342c41a73d7825c275794e12a890ba3247de02f084f5ea324dca67abe3c66028869a488eb767fa765f5eba6ea15a907c87055ceaff3b408f6546e98cd0f0572bbc8a7e5beadb8dcd2b7b30f3dc315a6dcb0c647105149a7c290f7f184cea728ef671266dbcb3deef45a09e8d1580abbd6a8fd994f249e7bbdd6c7e61eab22e0b342f99fa87c70e56736e5480a982bc1a71a43531b456b1e20a71134cedeaa481cfc955ad6103c1fa61be05960f0163ce0c1a7fadd29f0786729b4b6579c0b85d3004db3e33a316a2f3f51f64f226ee8fb97d2c9f246fda5e393d142a4e9f17c1bd69bd6dff91563edae0d6524f592fa2a9b41c5d8722bbe53ed769941c2ecd23b5703bd6261581e5189acedd7f8db54cbe708a0fe08e2ca98b178605804ca9fecb283bbe0b487b6de6643bfd096b5fc6c526a8a80f406a6f75b0ccfe2e82f679f12bb330a022e9afbc83912baea7f560c12a42455af7214e5d0e8f6d2289ddba2c27d02a3b53768b233bb746d45b8c5610dbda97c2ef3fda0f91c3a90408ebbb23db3a47f2d866a439d61b77b31bd7ad2486771db2218ff95641c2060f0e41a43e1143e8452c06d8eb1f0e4a05302e42d42db9a30c56915afd7be6e191535cc818f8acaa5d30518a43ad41c52f9cd1c4ccedfa335a76f6dab3e9ae7df5e4584a34ebd2d3c143685593011df634c790803fd40569fa239675ec4a23cae948e04482ba43a3047babd0a4ca8b6cbdcc5ae567839f30b3edeeec71ddf55b9ba1964bb2cafd23d4266b725a3e3d49198c29605a2b019d915c7b305e2ba9b4517272f8b21037043b2bec5c5b7b3caaa2c363ccd2377200cadf938509469f35ec3d1f65fbe5e50edbd0c5a29923995d38fff4801c87c6c445da9f9eeea9d8e6f25349e024bee746e809b082744b4444cf7a41063751faedf669afc50cd15b1141d3f3bf41a6e83fc1c583742453094763fd273634cf344a563f761854c6225ee0960fa13691a62a96b94cc407817bc096ebc2d1eb2bb5498ec06dcd6629c2351ac22d3e6307d77a9f6fec287258724be6834e81c7e5cecf14fadf7c826253573f9ec3c4055d39dac41abf93042085c204286e99699bd860c4a6a8f7b10a01b23946c01b8edc7c059764d3316931492dccc315079c0dc6da66f0a04c7d5dd61a7f7d87f1b10e67802e03676df8c1c0bc38d711b7517d31fa87d09919b530a2b7b32476eee760269732b493414dbcc066b925976276ef1cbabd9ef6882b2846196f329281f6ed1d3645aa139ccea06bf97aa1be82ff3e8f2a265d223281389bd017bbe28e38b9c96f406d6699418c56a919a6eba90f0462ca827cefb68dadab13218bb8cb59047a65a98ec8525b0a723db8383c327d77932bca66a00390270ba272643dc86412eb6267bdb6bc3227aa054d084e3e5d0da1fd0f7c1d6dc1fda7a1b62d179af7f35f3fe7784161778ec20c57d433f15562abac0bb2859fd05f0c72730afd3d7cd5bff2c49fb3f009b061c214dea2567a208c371b415ca7681b45660e6a775b7385b883ceaaf61953cb8ce784c93a2af006dc6a49dde8182f56083242bec1422000952c81614b321d510bf8f4857bde81a963c038b1c9e821724ecbf3393d545d93d97aaf4747a9fed562502179393c10f32ba62eeaebdd9a441d624e366b2de2d3f4aab89639e270a9b9fa69ae82ff84e1871bac1f0d78458f0b73ef22662b87a3e6c1608bab41932ef6fa2c173b582874421fc02be686684273661100b837f39a0a89970a843827be702227c62e014e2e9d3049e952c0f69803834798f42b9958089f5372806249489e27887eff89c3ef7c98934f075c43a56bf31635a4ab4b22c9db653e504d665318ae152857617f4e48ea98d23bd55d94521579ac703d033f91762d322bd91758eb591c53c814b1250b8f78af30f20959b6e84c2e3b8e50ab81c62e87c280b69da668fdbdb4aa3f5e0d75d683c54ecd80ec3671147e0f0d5a971142a0e9c38388523481a064319288c4f0edfae640104f4937c825591254d9428df4def79ff5706a2458841442a4bb04c370198684c436c16b3fd107d7ea111e0a7bb60ff23708989f6d9ec0cb2d90a174ff1d08e45054c3b45b72005a1349f1b2f057a4964c6067c0849b48d2fe16628b325ab5bba818381c761c24206ba3865a513cbf657bcc54bdbdbbc019477becae63ec94408590d39dec3d0948dd25673f7ef8674e4a56ebb5f130004af640bc82ca04e0fe2daa654330ff31bd16f848a5d498df22728b4f32c7b39c30a93110de74d90f48f08fbb7822d2663ed88fe65a07918e760f091e5df89f92c955147c3b1fc4c4cf1504f39a910b436c70813cb419202714e6586e7b54270c75a70f73e90c3383e70a368a6c0dba5d52be891434c6c9081a5a0f85e2c1a8edbcc84cbe8345abb2692387bd6ceba69c0af25dab58e332d47bf9fec23197198229428cf4d56294e35a7b40f4fd13620a561767f13014ce30f82bcd86f8640eb5827e10fb21e325e4d2100e941c6d4a2c997cd435426897f0ed73b584639044d949fcab413937335b6283a8c99dedfe074fb77aa86690b626a7b383d0e2caa168dff5ae2da58b20972e41688ead038980b1979c7e888f348feb7946494aedfbd1fe32dd3f5a9432050c52446ea61c5f57e53ca3e7695fc22dc5af49b3c3caad69d8b0d91d517ecd015a6e00de3c612e25fad736a8e05ec74742dc5ba1ed6e1d62ef3970e2244bf99ff77cc4e072dd3ec0ad50874b79b22337f75ccb0bcbbbdf81579794e98242bdd356395b558705cef51e56d2c1cc4525568d94a7eceacd30622a64efa0c4f85aee17a0e3c7b5fbc664fd6f77364e59923bdd87f8d69190634f486bb579b46830f10f433afb1b4a3254c38236de6b0eac4fdecc0e6976b0a82ab3675eeff6b6697167ed4873baf2ee00bf1bc3a363c3bdac6d26254a6cf1fba1306a3a9600ce4e512aba8f7d316e608bd3fec7c41d9e4b3d7713f6ae588fc841df19035303e2a62d6d05b62d069d916f89abc122e97b3b98e9402777df92bd5a11c4652765878a47790c0d5ecae69e76e856a725490c2adb9106046fdb0ccdf686aaa80193f707991e9c2bc17268148c3367d7de939728981a8217dce485bc1ae45f09e1fa11e118fec5b01a0555ad48b12ac8f1c9dd4e4b6e04ae023f0a942d792b21d4b22d5038ba4037ea2231daa90a9089992ac666cc8612d3c3dab89f8e80dea5f552cb2ecb4450851d8c98b9d733bad6669d1f5ffe64c53096d4b9bd13b3	2027-01-02 10:39:10.719172+00	2027-01-02 10:39:10.721962+00
6	2	update	3	\\x7365616c000000016dbe8fd602efd95fca04e389beecad3f08ab646302915271608beded6f2ee930a852a777e1c0a30521600143deadda790d9eaf357ff1cfa8257c0d5e59084b62d466015c071f1d9f8b0680c82cf299e631b2d2d6d94e38737c581defe0e3ad990ac979149248306d5e0d13b73d7ee8d9eaa27eb59b37b2903dbdb49c3a7820e2028218ebc0b6970c754d09d8635a42b2b1c7cb99100eaae5b367a7d843c4b246607c18d8a5b34d9c223fcf9da516b05b802d2b8675c3dfc9b43e4dc569c33542cd9d995afc529d72d8d7ae841135d8c79684508dd0141049c795ddfa14a3e2adfd0bcc5a899dda83664331896f489509d12d8535d3f4fe4158227260582e38b3b095df2d81c5d22cc2c05488ba89f7c4f4e93d52935d78ef87b2036a1ee13f04ccf9ee9c6233947192a6730721eec0e1c7ec833d90c92a5302fb60a80f81e957d542cdb91c4480fd38ad2b52369dc17950fcd9d4a7b77c41081f93308eade28a3079a06df2933048fe75a56cf39d46e58fee540766bc3b676bafb64998d57f47d1b9fdbdd7abf01cf88556a79055463000beb99efb5e67d1ebdc6b9c5e9bb7f9be1e3fe0a5763de382485641b3da87a1230b46824e0e4838dfc2fd1c4f341c180244b3e65c2a33769a1effa20bdc4eb661073d68912278135b4a0bc9a567d8a4fd63f0f3cd608fb599383737e63b4a7fbbeb322a017439a44400a1f75d90002b3ff84bedd62d7a0927b15227eea489de9420a7d4ceb0a49689b6a98e53aac299eb4c12ff454606d18b777f5fe7e3774a729f738159b449cc8e322a145721509304da858f092f5b687e0e26a3227dd1ad7b6ee967eb78d7981c52754cee183714b90f97a5abe3e47f59635efa413d3a9e6a20763068c4a36f0498b79965f429a3a741af9e6b7c221c6170508c7ce4bd610816bddd2c0db7fba56304796d8ddbaa0d8263f47fbe84c58d23ba27347b9963d3a325431f10c1ff89ae53050ca6ec16243129deac7ab28e48573333008d22601ad6df3bcbcd10f42a1c303a963096ae87437294dd22a1ada98db565e9ded61670633209aa2074726c5faab4f48e3f3da73bc02825210753e5ab360ddb08f87cbfeb2116e56563f73d8b517fcb6df02ee69f1dd9094d834c7a85374a30705ddfce7ae4da81016a47ff7f366bf37bb42d5a656c534c4b9943bf7b83d2e3a49d464db20202ae62773fd07c7cbe91b0f8b7a2fac7f875926ddb9a1c5bffd3c0e672cea22740dfc2c801f62ea62eba6be2be41ad5841fbb299dbeefbf46c2f8bacfbdb58c39bf1bfa4bfaaeb64c0dd99ce92bbbdd29c55e73d78fb3fc4c1a876b57576fa621a4b8ede8f9a2be5f490deb385b41b995dc84206d847230282dd7b658ee49e4b665451a94c088348930422f902128ee59f9789a13a8e65ab0e6c0c64f05ae6af0b1490fb9cb51514a50f72e5fdbaa8d502332659072a38766a6988daa12f634cb0f32d26f4954526b67dc224cc76e1a9238aec208d859f5450f1d6873c39a9a5b9f0d5081c507c5176ca1c90e05c06ed69117c765f496273c650f46b8e6f3a43b090cb3cf4b397828a43c4a538611d1e60d9a6bdf20006fa25f5a1526a55ad7fcca41b3810ee283223292ccf65cc58043051796f713a8b2f445532edf4386ad3e4f36e9ea0fc2efb3080dbff442610caf34678a490e548c13dbd15459043db12edee2aa45b49a186fc9ab1851502e0cccda1cfa633391e9fac1a727c0b6ed21d948bef6798ddb456c8316231ca5a99192cd0f13d97260200992fd6c0d8b1e60929396d8c4ea18cc84858a313a398166af35958cbb49ddcfe348034a86b85cfb58d9f26b1d4bd30d83f6378b5c48c1832dc83763efdf456eb5cb7244193837b215074de700bbf9e4abcf87242aff92795961b18d63635844d1210cf5123929187c4bbdd971653a27d271cc3c01791e83e7158e70d7dbf989a89c5835a75d1ff1668e0acc798327881c27266c17f75541dde9795abd26a087f04048e0940c53f1a0df61c7010d7ebe3960aca6a307259a82b2102aa53bc38548641f9cc20bda25efdf1e2ce2237c2cea9a647650c550121bbf9196ebe45faa118dffb9516fcfb96a6a7979d6409e23c702a3af1eb0707fbef756f3e4487d99f4b9c09948e4f7730e3913da279dad5f7b760e66b67824311954c8bfebb58ae9a4754d171dbe13a063e5f2275100f44858e6c8c86c7b361e6abb80f8db7fa14b0de31dcadc3cf19c1c6a4c10ae0c104d24878052fe05beb584ea6ac94492b1bcb18f21714b65cb70f4ec550ef60cb13a1d7bec7b135471f66c5a0a8007485374103c7f3ed5a72c04503b6127a0c96871509ca44baa39e32048a359f49ebe39a8830b6fc8ac2da83e1b237d1f0fb90181db5ed0f12340a000f1e33510c125a4c03def3176a4007bebc503252c7f4a528a1ac786874f0f66912fe1d3df4046e6cc145491c29b91a555121d774b65a2c0354623586eb47af837f633c2abb1448a22f4e97902f0063cf96593c73cf4d7593b5139a35fd262d74e558e48850e321a04f67ee692bb0278e09038527ab4f8adeeedda96bd86d9895a5da338d7270524837db642feb88d9e44f8888048a49b1c8b7a7822f59860cdbe334331007fadbcd9232ff35b8cdb0cf67ea51c98931c6932f40096953b4a03be97fc5800350bc1a32f32f2f0e0abb27f9ac6de48293ae1aff3f9cfb27915e7848effe742291cdbcc711d47c3261b176dd10a252c93789dde1a26e08bf549e753d9e1a4f48027b105499f21f6b3573b86e9a83f43ae9dc187718c71349f0e8573081d06898e7bf6f271f4de66fb62285b5330dff8df6cc08247b4947bbc0b0dd6529557a7473348ce69f7d2d368a528e08057b49f4ee8274f9785ebd59082c35d7ae13ae89638f407683453308baabee44923d5981f72a944f81e4caf13717ffbf6d2b6e4bb7cb430633d8820cdeaed1d7252f9c5400f2e1ee0807cc83cfc195e0de1037b2ca6fd38dc09ab7b79076ac4cc9806a0b669558ec028d649fb116a4e3be40f81e908d7db1358defee730fcaa6d6f8575f8460ab1d660b0d39243cdc4184a78c6216559f6d1bb445003a47d8342273ba0c2c2ca9a53989086fe4afc82412ee598b5f10bcd0406c00ddf324a747050165ab10e4a4a0043e7b109e4e486c2fd76fab821caf95f1bfcc5b6f3c85214eb8aaac1c27dfbbabe25710647277173cbe0d8eda054d0c595f4000a536dbd9029c3111b882e53d3d059d13947777966cdad7c95174d348dd04876d1419fbcc828634d157aa42d1cb62e7a4de901296bb7bfe505265a5fabf6536da1f0fd57675cbb10f6f61be2faf619e10368608bea157a6a87448ff6e7ed58ace09c40cbd7373a1600f7749b44a97978a4089d8ba76479e553cf14412ff40c3dc515b752e5243e176051e61f01d26472ec8825837c2bf4eb42cf60769bb3bb2bb53a886e107f7ce967ec693efeee9cf55310d09b9aaa90b3a567d30c6c2e31916cfda127484d2d75de30e82d62079e7281d69aff03bd49db4c36a878a90353cb462bc2b404ab05e44663dbaa8805157f556ecdf8e98c1bebeace4c5d4ae22264b180241f31113f2f5df61853bc8fba73c43cb1475d9b3f64fec4ae2924fc026d0679e7f425afd692e0497e9276cb6b5b6834c81f2681f1a5b302e4ea0679756949e475d1486aad40ddb6c8eb84242647e879fb261e35eabb0842f27a8efd9bf6cf0bef0b8165083a5789debc047b91da5b45afa67789c9bc2d82c6388630438b006e3805a7954b67212d662844422632826054aae67fd98bc90906fd484bc0802a92da43e62c5e60705c4d7b9633999393b165d19e997635f98325a709bf38f61e52d29a149ecc5396f9b4db1c4748cc311abea8080ff7b1afab8fe9031bb11467375852c0871341ab94fdf04b876ed23ce62bc785c367e3956c32ad32ce1ef407892556c289dbd7f1b62c565bf109fcd23fd9ed5753ccfe5af75ca5be6206b4e0d31916c0a8c56051b8adc6f1c3759063a1d4a63640652db7dd5bac2ffacced7fd485ea8de760cb97d10940b809d293b3c300740e737a6460ae7cf30f02aad5bf3093a8ba78c2a7281899ea570e4b5e5ac647d	2027-01-02 10:39:10.742165+00	2027-01-02 10:39:10.745482+00
8	1	create	4	\\x7365616c000000018435cca18a7f782022988666a1dd08535765d724bca585f7c4abecb0581f00df9d0256dd17ab929c5f823bd0f2178e28103d875a4342e148fab1c3cc14cdabf094e77c0ca956c5c6a5808d56f1b524332503628017a31e32a64d99133155b930f18622e6a91e3837e6c8e3c0341336c170b4558e777d8642a64711c10ff4bde323f183c8ea5823700bbbfe46f4021eeacb697fa5fdd92f0acbced261a02acc439777ea838e94ef7fb5c28bf2b109482365b9bf47c6924ab88c41fc11c864676545548e2aa0513e21b03c6372d517b6faa765d69ae7f908d8bb183c6221ad5054a4f54e1dcc83d23fdf0249d1164f9cd50c7f4d90f93299337222ce5d08b07aa3564f7f4a03f7848db5b81f18097c86d41409306c852fc48473e87cc57b609cb065476f648e591e486a05e04dee6d6f2c3b7c2909e00e4f0228c51475a0aca6ce83c9f623f58d2757e6d70667e605a07ebc75535e	2027-01-02 10:39:10.765342+00	\N
9	1	create	4	\\x7365616c00000001624886d20e04538972b485b141e5099f117bad464a9dc475d47c378378ab5068b03ea8783ff57171c988de10d32c2c2a7ac013154010bade300b4bc5cbf1408e857b1b55dd8d1864f64c57c334981936cce2e77083c7b680df906e32aca458e4a79773b7bcc76fda0759ac4b7e070ed1ac515913aa35f553bac47b527f034691d603beefda2d1d10be91d3f78bbb1a9c1675eaaffd8c641a6ff815b719dbbcd4b974eabfef2601a4bb83e3572627c3cc485d10ddf1a6e53bfa18798514d6175a5f4bb213dba7ccb2d143034fd5868b89f712ba16761e77370b33579532c781c1109038d47d1dc03f0ef66ecac25ad1614cfc92aa1b4482605e4bd0d1e3dcfbe9e1aef08ed413d3c40427e8acb71a63f1b2a7804c3b35df4539516819153c6edd91c564bbea8a023d0c230e92c97b8ff178dcbf8bcede7cc8a873145d30379c6908dbf0da3afc6ea72a2f4e0590b617969f6c88a82fb13e5895728827b3dfdd9cf70eac18e7cd739144c82a913478dd8e946519700aa3c4c8d39ea68d1f6b3d30b6d7697082497fbd1a23fcee4e8a7cb63aef9c76fa6e669c36a437c25b5e9d2458760cb1b379ac208e7f6749ed71553291e8f6c28d1faccb9c3df820b9b9d08a7559a7d6d575e7b272c224dbd2fc6886430c58208765e564c53135d707969529a7e42b1ad2370708de64348c760c3f4162c00cfac3a2572583d6ce2a64ef87559d3c2e21c73956f5e8306e581e537e478b19ea0e3c256587ce58839c5234a9e9e6c7318e330d65d0adf5497af0a54210c3cd4c0ae7808531d3e388a183d0d234a0edfe87a8f26fff150bd43ebf369c9270c3621355f51e7f069f76112424e2af434e5fc805ea8027644b58db3e5784954ed2ee87de6fb8932f3e3d72fbe0ce18a535e96c56de4f7be8f53970e0df4005e65bfc689bf985b33081e14ec12ae8b5a9a5215ea25109ebc869ac5abbeafba352c59c41b6fdc49a29625fb405a4030dfe9edf67a1adf175d0c41dca5289c86e3c80570a6b928750247dc056f36c0fb6ab91bcb6ebf54d76c7b28cc9604763798337e0b5f6126a8369a7c6be3434aba5b9ad6e1d1718e3078328321c4e3b18402cbbe102b044b809bf3861c3ad2599bd93278bf75f04231db4791607845dec786e8faaa3d58d881c8898543892fa1be02dc3b185b6c86b1382be4dc1177b36d99748ea0cb5e4cef3898721c7eac1cd7725dc44213485438240eb71943d17d0cd3ae86da832d3e050793527daddf53374f4b109f93a018d6e74ced7b8f7ed15d9bae17f8d23b4e67c3f5f5036cc9f1ebc55f7bc3769fd51a213d76a371117bf4bd7ef56573bd5861df05a1d45d3efb18eca275fab03e7b292c4bba9ad2e720e86ee75dc17ccd28378514a38dcf6bd80f0d8985ada195fd2916aafaade780108b3fbaf4d890aa270741d97628a98e74b1d37eb779790f140ad9c07c6df308c27d4f1b5faa2c1916c2dbb4ae6cdf20c15d24ed504a93960ac58187900c1c7991fd6fe401a2275d6f3337ece00fb2ee3789bff6124a4c37c890e082b6c7d94dce7414e906b8b035ab38a1e72fa71f0c650314fd09d8435a3e75bc0ed768c21dc1ea40b03fedeb9d0c00d0b438411823c45e68ffb7d89b107e7e6c354b9655e93088d83e74aa8347e0a3c0466879c4fc589359f0a1e7b70b4c2461ed6605f1aa5d7a912dc26f128f4a5078897390bbcdaa304be3275d66b9daee14f014f89545bf3b623f87a03b656cc15c4c7119504603da8f4f9f2229a02b6e49e5c9f1b9b39bc8dfca0f5387960eece20cbed7912cda317408f42c895e8fbe2133ff5431c1d1a0192949e2cc7fab1cbbc8619eb815194e129de2d80a59e693f1db17df4d04e4cdf5884471f32068906c0c9e83591213dd43828449f95470bc101baaef8677777883f87e41f6ed5611f72ebe452327b66081d500f0028a638debdfffdc679248d55e1fb67ed375f0a2271bd6fc5e8149a358728c5a344cec2e657a92d50c2d43d23aa98e54daf1c7d9b2b4dc5705ed7c084bf1470bd5e5bf549df56427a8e6e409dfc8a662a071cc406a6e74f93c22ae5402eb5f0423eebb96d5d3697d02e7bbae77973555f3a65a2f0932d9fb819b140b0f9d800275c94dd6dcb0a19f0efe03372060393c270635d6a2dc45baac9fce86db13a79e20df1a1e6430a1d5170d0646861f6d2afe01befa69c905eb178864408d4d85b0a1bfeafd3a57c88716376e27a2836e7a275f002d8d1915320171e16c49fceb5ec6574a8a0073581dbb42a5b9a6aee4db77763cdabb9a8dc0adad5e5a0534c7f49d181ee70296679b87c86f8f5965ce2e4bfa7566100b32dddb0e6cb94303eae26c34b55e594e795b25b39ecdb678d1771d0a178a0ed9039d003eb76f122f45b4411713d03b27dc4940db642178301abafdff7560d23d080b34ab0ed70ccaf2ffbd97c967f47c4d72a97d43d0b00f0b9caf1df04378157ec59a242bd035b14d72a083ffd2e70403e1621b1b63f87ade1f6a3c5b540777632275925b90d826994c889c8459f77b57b19142d55836f17ae7f00d94d9de2f38c54951b8778d6c7ed7e2d7a1fbff0d6fb7b109463b7519314ebb14cfd1e953ad2cba404199960f80659f6e9e85df20ec53e657fc9d79134168cdcb97765d691bd44bd0443f283f3365aaa0b8e55720422417c8ff362ba180fe4fd5e5b1141e5edb50ad1b2961231fa4d693c619c1420e75647394925f91fc7d11313d1becd3196897cae7420d47f085b4f4691634e6bb025c4d69b4486a2cb06c991d14449dbb83c222f3ed02d1d734f9c33039e9801be34e8387afac6081644dc7cf0defc4e2e5b4f8de97082cc2c126a5c5b58c15dd4e46ab3f3eddb1c42bc9b190338ecbdc29a89f144b4e720eb4d0e3a48aa6623e2f639c6970187684e3a2a02d490f3c3c66870f4a6742001d031f9c363f00a7c5918d64aef49d49d8a72847bfcf312698c7c397b39893a371111fc5becb04dbebef28a30d7014cda026fd28109abd2c284e3cfbed19cf187c173dd9b3b8efb38c5765b78ecf16ab283799a408926236ee7866bd4fbd94aa01a4ae505e4ca53429023f98610ba2d2df49c1fde2c134888f45ec6238a81f228636eda52464f53e0c247ac4216ff89db1af78cd16671d6d020714d8021b2336fc1ad038e185be8b50a5cc607fa47b3d931dbe165b7872a08c6f6f37bdde9f79984cd8462b17cac71628944c703bac6e01e293e4e3626a043bab32dbbbef2e001d3d8a754c7dfa6f5107dd7c2015f61f9d3e415c02137419ba8672390e1bd317b7363fdcadf3797f22a56e1fbbc132352a305ba875112a07a7b1259cc17a05164a12ee2d5ac4ef759e22fdede47372e6e6e7779886015ce6b42182c33fe50b09e9b381d7d8aba5a7fb6a10776ce669121804fb34f1afb0eff0774da20c60f58edc2395c88a09cb98b3565ebd0013f868c0c68a2b99c2d001ee145bb1589d22bb7b3221c200f9a1c1a694f48af5cf8f76bfe837072db0f1c04715f565d71596274f88181c178089e250bafd444e6d69f7914a774eafb71787693bcbacaa92e477df9ab7f85a946e412b8bc26a53666b10bce6255e17d464115abd429241b1c70e318577beb6edc73b1f200f112480df885ac7ac1e1f38e432cbe5a31af8b04b7525544f2b4053f874da60ea023abd28adfab8163e5be706cf53b3ebc1699753c3ca8989129576484b4e41e5e36	2027-01-02 10:39:10.772455+00	2027-01-02 10:39:10.775497+00
6	3	purge	5	\\x7365616c000000016dbe8fd602efd95fca04e389beecad3f0f7e748ddfe7bbe6acd4aed0300d63990da0de0441d202b3f37808215a11	2027-01-02 10:39:10.79718+00	\N
11	1	create	6	\\x7365616c0000000166c540b4dc5ab45ed6e7802c076846d26f0d3a93733f5672d6873d971c35acb93bb434a34601c8ef73eb9fa5b201fd1988efd662f05fe25d9d706c2b0585396b31fa30600b5387557348db90c013ff72f688830daa84fa428b2edbcc3fe12c4c7d7204556dcd36ef70030cc62482c75d02621811cd88d7ed595eef8e4629e001d53c62e8b4dc2242ce2e13ad08582192b7dfcbf840cbdd9b5b42d475f5ed40c81afb81f6b48ec2d82678e09b2279177790a6c9c00ffebe6e8e9aa41acc4279e7504872e765ae358bafda177cc8cff171a0082d6d3893118ec61f55540bc769184c3cb2f3c3f1283292d4bb5d992a6238777cb4c24ffb4a2dd4409825d30cc02c947bbbaf2d395c2c088297fdc0d6af90b68d0c7e652283f3cac68b2a7dbcad03d3336ee028f44f55612cc6ec60fddee6925d9110426371ce8faace83df9c1f098a2bf042e926361dca362c8592ee963da3d7	2027-01-02 10:39:10.816618+00	\N
\.


--
-- Data for Name: watches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.watches (cluster, seen_at, problem) FROM stdin;
dev	2027-01-02 10:39:11.622397+00	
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

SELECT pg_catalog.setval('public.goose_db_version_id_seq', 12, true);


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
-- Name: audit_events_action_seq_team_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_action_seq_team_idx ON public.audit_events USING btree (action, seq, team);


--
-- Name: audit_events_actor_id_seq_outcome_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_actor_id_seq_outcome_idx ON public.audit_events USING btree (actor_id, seq, outcome);


--
-- Name: audit_events_actor_seq_team_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_actor_seq_team_idx ON public.audit_events USING btree (actor, seq, team);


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
-- Name: audit_events_name_seq_team_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_name_seq_team_idx ON public.audit_events USING btree (name, seq, team);


--
-- Name: audit_events_namespace_seq_team_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_namespace_seq_team_idx ON public.audit_events USING btree (namespace, seq, team);


--
-- Name: audit_events_outcome_seq_team_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_outcome_seq_team_idx ON public.audit_events USING btree (outcome, seq, team) WHERE (outcome <> 'ok'::text);


--
-- Name: audit_events_team_outcome_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_team_outcome_seq_idx ON public.audit_events USING btree (team, outcome, seq) WHERE (outcome <> 'ok'::text);


--
-- Name: audit_events_team_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_events_team_seq_idx ON public.audit_events USING btree (team, seq);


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
-- Name: definitions_name_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX definitions_name_idx ON public.definitions USING gin (name public.gin_trgm_ops);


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


