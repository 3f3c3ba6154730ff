import { Cell } from "../store/cell.ts";
import type { Store } from "../store/store.ts";
import { Random } from "../time/random.ts";
import { Timeline } from "../time/timeline.ts";
import { drawDelay } from "../time/timing.ts";
import { Attachments } from "./attachments/attachments.ts";
import { NameConflicts } from "./attachments/name-conflicts.ts";
import { findRegion, type Region } from "./catalogue/regions.ts";
import { ClientTokens } from "./client-tokens.ts";
import { Collection, type Regional } from "./collection.ts";
import { Images } from "./images/images.ts";
import { Instances } from "./instances/instances.ts";
import { KeyPairs } from "./key-pairs/key-pairs.ts";
import { LaunchTemplates } from "./launch-templates/launch-templates.ts";
import { InternetGateways } from "./networks/internet-gateways.ts";
import { NetworkAcls } from "./networks/network-acls.ts";
import { NetworkInterfaces } from "./networks/network-interfaces.ts";
import { RouteTables } from "./networks/route-tables.ts";
import { SecurityGroupRules } from "./networks/security-group-rules.ts";
import { SecurityGroups } from "./networks/security-groups.ts";
import { Subnets } from "./networks/subnets.ts";
import { Vpcs } from "./networks/vpcs.ts";
import { openRegion } from "./open-region.ts";
import { Outages } from "./outages.ts";
import type { ResourceKind } from "./resource-kind.ts";
import { Resources } from "./resources.ts";
import { defaultSettings, type Settings } from "./settings.ts";
import { FastRestores } from "./snapshots/fast-restores.ts";
import { SnapshotLocks } from "./snapshots/locks.ts";
import { Snapshots } from "./snapshots/snapshots.ts";
import { Tags } from "./tags/tags.ts";
import { transitions } from "./transitions.ts";
import { EbsDefaults } from "./volumes/ebs-defaults.ts";
import { Modifications } from "./volumes/modifications.ts";
import { Volumes } from "./volumes/volumes.ts";

/** The model of one account, in all regions. */
export class Cloud {
  readonly settings: Cell<Settings>;
  /** The region of requests that name none. */
  readonly homeRegion: Cell<string>;
  readonly random: Random;
  readonly timeline: Timeline<Cloud>;
  readonly resources: Resources;
  readonly tags: Tags;
  readonly clientTokens: ClientTokens;
  readonly volumes: Volumes;
  readonly modifications: Modifications;
  readonly snapshots: Snapshots;
  readonly snapshotLocks: SnapshotLocks;
  readonly fastRestores: FastRestores;
  readonly attachments: Attachments;
  readonly instances: Instances;
  readonly images: Images;
  readonly vpcs: Vpcs;
  readonly subnets: Subnets;
  readonly securityGroups: SecurityGroups;
  readonly networkInterfaces: NetworkInterfaces;
  readonly routeTables: RouteTables;
  readonly securityGroupRules: SecurityGroupRules;
  readonly internetGateways: InternetGateways;
  readonly networkAcls: NetworkAcls;
  readonly keyPairs: KeyPairs;
  readonly launchTemplates: LaunchTemplates;
  readonly ebsDefaults: EbsDefaults;
  readonly nameConflicts: NameConflicts;
  readonly outages: Outages;
  private readonly openRegions: Cell<string[]>;
  private entered?: Region;
  private horizon?: number;

  constructor(
    readonly store: Store,
    readonly accountId: string,
  ) {
    // A database from an earlier release lacks the settings that came later.
    this.settings = new Cell(store, "settings", defaultSettings, (stored) => ({ ...defaultSettings, ...stored }));
    this.homeRegion = new Cell(store, "homeRegion", "us-east-1");
    this.openRegions = new Cell<string[]>(store, "openRegions", []);
    this.random = new Random(store);
    this.timeline = new Timeline<Cloud>(store, this, {
      transitions,
      drawDelay: (delay) => drawDelay(delay, this.settings.get().timing, this.random),
      onStart: (entry) => this.outages.catch(entry),
    });
    this.resources = new Resources(this);
    this.tags = new Tags(this);
    this.clientTokens = new ClientTokens(this);
    this.volumes = new Volumes(this);
    this.modifications = new Modifications(this);
    this.snapshots = new Snapshots(this);
    this.snapshotLocks = new SnapshotLocks(this);
    this.fastRestores = new FastRestores(this);
    this.attachments = new Attachments(this);
    this.instances = new Instances(this);
    this.images = new Images(this);
    this.vpcs = new Vpcs(this);
    this.subnets = new Subnets(this);
    this.securityGroups = new SecurityGroups(this);
    this.networkInterfaces = new NetworkInterfaces(this);
    this.routeTables = new RouteTables(this);
    this.securityGroupRules = new SecurityGroupRules(this);
    this.internetGateways = new InternetGateways(this);
    this.networkAcls = new NetworkAcls(this);
    this.keyPairs = new KeyPairs(this);
    this.launchTemplates = new LaunchTemplates(this);
    this.ebsDefaults = new EbsDefaults(this);
    this.nameConflicts = new NameConflicts(this);
    this.outages = new Outages(this);
  }

  /** The request's time, or a firing entry's due time. */
  get now(): number {
    return this.timeline.now;
  }

  /** The region of the present request. A transition has none, and takes its resource's. */
  get region(): Region {
    if (!this.entered) throw new Error("No region has been entered");
    return this.entered;
  }

  changeSettings(patch: Partial<Settings>): Settings {
    const given = Object.entries(patch).filter(([, value]) => value !== undefined);
    this.settings.set({ ...this.settings.get(), ...Object.fromEntries(given) });
    return this.settings.get();
  }

  /** Runs `work` in a region, which gets its default resources on first use. */
  inRegion<Result>(name: string, work: () => Result): Result {
    const region = findRegion(name);
    if (!region) throw new Error(`There is no region ${name}`);
    const outer = this.entered;
    this.entered = region;
    try {
      if (!this.openRegions.get().includes(name)) {
        this.openRegions.set([...this.openRegions.get(), name]);
        this.store.changes.because({ kind: "seed", name: "region" }, () => openRegion(this, region));
      }
      return work();
    } finally {
      this.entered = outer;
    }
  }

  /** Runs `work` unable to find what clients made after `time`. */
  blindAfter<Result>(time: number, work: () => Result): Result {
    this.horizon = time;
    try {
      return work();
    } finally {
      this.horizon = undefined;
    }
  }

  sees({ id, region }: Regional): boolean {
    if (region !== this.region.name) return false;
    if (this.horizon === undefined) return true;
    const resource = this.resources.table.get(id);
    return resource !== undefined && (resource.seeded || resource.createdAt <= this.horizon);
  }

  /** The collection whose ids start as this one does. */
  collectionOf(id: string): { kind: ResourceKind; get(id: string): Regional } | undefined {
    const prefix = id.slice(0, id.lastIndexOf("-"));
    return Object.values(this).find((part) => part instanceof Collection && part.kind.prefix === prefix);
  }
}
