BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
CREATE TABLE bans (
	room VARCHAR(9) NOT NULL, 
	number INTEGER NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	kind VARCHAR(8) NOT NULL, 
	at BIGINT NOT NULL, 
	member INTEGER, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "bans" VALUES('328753472',1,'78129b3315772ed5a75888fac0771d60','refused',1798943222199,1);
INSERT INTO "bans" VALUES('121295872',1,'1dcee3f81c4c13909bd37eeea6b00ae2c7af17023ea1ab72c6bd6635af15b1fe','muted',1798943233463,4);
INSERT INTO "bans" VALUES('121295872',2,'a259d1df664a14523e81ccafb3e676b9456a43946585cae0ad85e8630f66d906','muted',1798943233463,4);
CREATE TABLE chat (
	room VARCHAR(9) NOT NULL, 
	audience VARCHAR(16) NOT NULL, 
	number BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	member INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	face INTEGER NOT NULL, 
	text TEXT, 
	reaction VARCHAR(32), kept_from TEXT, as_of BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room, audience, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "chat" VALUES('328753472','table',2,1798943222142,2,'علی',2,'یه دست دیگه!',NULL,NULL,11);
INSERT INTO "chat" VALUES('328753472','table',3,1798943222152,3,'Maryam',8,NULL,'liar',NULL,11);
INSERT INTO "chat" VALUES('342798421','spectators',2,1798943229097,2,'Watcher',2,'kept from the players',NULL,'1 3 4',5);
INSERT INTO "chat" VALUES('531601317','spectators',1,1798943229637,5,'Leila',10,NULL,'laugh','1 2 3',17);
INSERT INTO "chat" VALUES('531601317','spectators',2,1798943229675,5,'Leila',10,NULL,'laugh','1 2 3',17);
INSERT INTO "chat" VALUES('121295872','table',2,1798943233426,1,'Sara',5,'Good game, says 0',NULL,NULL,7);
INSERT INTO "chat" VALUES('121295872','table',3,1798943233432,2,'Nima',2,'Good game, says 1',NULL,NULL,7);
INSERT INTO "chat" VALUES('121295872','table',4,1798943233438,3,'Removed',8,'Good game, says 2',NULL,NULL,7);
INSERT INTO "chat" VALUES('121295872','table',6,1798943233448,5,'Left',10,'Good game, says 4',NULL,NULL,7);
CREATE TABLE claims (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "claims" VALUES('121295872','b415fa97ea643bd326e9cd0c38100f42','{"number":1,"member":1,"at":1798943233828,"seniors":6,"agreed":[],"approved_by":null}');
CREATE TABLE dailies (
	person VARCHAR(64) NOT NULL, 
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	code VARCHAR(9) NOT NULL, 
	score INTEGER, zone VARCHAR(64) DEFAULT 'Asia/Tehran' NOT NULL, 
	PRIMARY KEY (person, day, game), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "dailies" VALUES('71b42c728215f0c84ea5387b2299e656',739984,'lady-and-tiger','710193963',56,'Asia/Tehran');
CREATE TABLE damaged (
	room VARCHAR(9) NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE days (
	day INTEGER NOT NULL, 
	people INTEGER NOT NULL, 
	rooms INTEGER NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "days" VALUES(20821,10,3);
CREATE TABLE deals (
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	seed VARCHAR(64) NOT NULL, 
	PRIMARY KEY (day, game)
);
INSERT INTO "deals" VALUES(739984,'lady-and-tiger','0d4695c2a9871d423932c5bd2a2a90fae909e010e72a58c13d88e35323268362');
CREATE TABLE deleted (
	code VARCHAR(9) NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE devices (
	hash VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	agent TEXT NOT NULL, 
	added_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('abbe3aebaed19f00e153c2e24753fb146604f33e68d69acb363fc229a6eee6e2','05b9c472b39ac5639babaeec30c27004','python-httpx/0.29.0',1798943216777,1798943216777);
INSERT INTO "devices" VALUES('015cf86aae98a324e937b696ddd8155397221693a4340225eec274276f8e564d','8217a82a76ba9d496bb04a79c650a295','python-httpx/0.29.0',1798943216820,1798943216820);
INSERT INTO "devices" VALUES('5259ecf01d6d656387d55344058895e9ce5d3569843cdc211d65521214db9a10','a68938d79efa6f05b3fde7e4c2431884','python-httpx/0.29.0',1798943221421,1798943221421);
INSERT INTO "devices" VALUES('2008a0ab6ad8cfb32eb695c4c3bcbae807644d9e9092088448152a1733afc4e6','eba37e908c24f0ea54020cf645158784','python-httpx/0.29.0',1798943221442,1798943221442);
INSERT INTO "devices" VALUES('56b8618d828d8ba3f13563970cf8abc670a6bcca317e1656eb90704c33bdc87d','db5e0e5179356ed7c7844f5d3cbb872a','python-httpx/0.29.0',1798943221456,1798943221456);
INSERT INTO "devices" VALUES('883110564ed6722297e6e8aa742644f5a634b63aab181ffad9e318cbcf7f0ccf','1dfc7ae949aed9dd9365654f38c84adc','python-httpx/0.29.0',1798943221467,1798943221467);
INSERT INTO "devices" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','78129b3315772ed5a75888fac0771d60','python-httpx/0.29.0',1798943222185,1798943222185);
INSERT INTO "devices" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','fdc63563416350f0104d73f15274cedf','python-httpx/0.29.0',1798943222209,1798943222209);
INSERT INTO "devices" VALUES('7ec2ea408efcc4536f80356d3492005d944f74023894a1a05fcadd0c304519d9','fd2d5a7ef3ff69b1e6cf9afbe7b732a6','python-httpx/0.29.0',1798943222314,1798943222314);
INSERT INTO "devices" VALUES('ff34b9a11643919b8147cc4ae4996f978f4b6a7233efc7d910ff4ca3e85f8de4','edf6f83e7a957a622d6a856d7e229957','python-httpx/0.29.0',1798943222336,1798943222336);
INSERT INTO "devices" VALUES('2108b8690e3b7c5439a51b07aee698b66f2273171cedc5786f7c4ee029cb9efb','44b0b8937a7289592482117948b2e859','python-httpx/0.29.0',1798943229003,1798943229003);
INSERT INTO "devices" VALUES('e47c1eeae283dc992ee7d4fd99781917f0102e0cd775d1caf6aa01d6e3918cc2','16f4000026f6ae10affbd6c3703cfd00','python-httpx/0.29.0',1798943229028,1798943229028);
INSERT INTO "devices" VALUES('43e1a901fceb93633e7ab8d5481bf7035e92ef4dc53433ad27fc9df0bc1052eb','8e9e511f7244b3cea7e7a25cd5caf956','python-httpx/0.29.0',1798943229041,1798943229041);
INSERT INTO "devices" VALUES('afb48ec8e4730e94081933c9acad88005560f780b3ddc584f337e05687b53bf9','aa1ad15cf0d400b9574422141c198139','python-httpx/0.29.0',1798943229056,1798943229056);
INSERT INTO "devices" VALUES('3971c56510223b65adc85e74e98ec4c2fa9faa293206c2ed77df891783c60061','dd3ca6f9e298c24ad5b9a533d8019c5c','python-httpx/0.29.0',1798943229287,1798943229287);
INSERT INTO "devices" VALUES('6801d1696b8f8ca12cc392b9f1f73d38d50d5c19b5e65b9d6601f9d9650dbe30','2ef1bd4f18bdc33bab961027fa5d55e9','python-httpx/0.29.0',1798943229301,1798943229301);
INSERT INTO "devices" VALUES('0f78b3e01108e4bcb29512624e2cc959083ab16e122aec09af03d136b3e1e104','db11131ecce64e6e6da96250793605a7','python-httpx/0.29.0',1798943229312,1798943229312);
INSERT INTO "devices" VALUES('c17af821686b0b9867e4f6c2998b56e22c92fceb7fd83dabc146c1a24963551c','d3bedd0beca0772586819807f125c93a','python-httpx/0.29.0',1798943229333,1798943229333);
INSERT INTO "devices" VALUES('16ee0c71d0a9399bb3061686bbdaa2c07b4c4e2d3a9cce7c6075da51b71a8059','a2818ea5f1d3faa9fd9c73f8d3fbcfe9','python-httpx/0.29.0',1798943229349,1798943229349);
INSERT INTO "devices" VALUES('28111e3594e14c91392ab5fad13c2603f0ad3b1110a47aeadae811b7d4129ecf','ed39c78e23657da056c90be782598cef','python-httpx/0.29.0',1798943229363,1798943229363);
INSERT INTO "devices" VALUES('7dbb6895da3228434a829a06d3138cc0ed1786b9a6bd2a26aabcc7d0556ff853','4cc0770adfee632196e02e234957ca89','python-httpx/0.29.0',1798943229378,1798943229378);
INSERT INTO "devices" VALUES('9227c7eb3119fd65143ed532b208601c924c465d45cd18082d801ae499944980','5c465e4d38dfa736f2c48c2b09ece012','python-httpx/0.29.0',1798943229391,1798943229391);
INSERT INTO "devices" VALUES('79222b0fe50e5451ab20ed83a297f39e8ef1142ceca297883aa907671ff434e0','1767443c1a7a1807f61be8590d144c64','python-httpx/0.29.0',1798943229411,1798943229411);
INSERT INTO "devices" VALUES('5ace22704a1b8957198a53d33302066ff4ba877c08ab94311bca7e9d5973782f','3b7297433cf3fa502c2c7f9bec423c86','python-httpx/0.29.0',1798943229424,1798943229424);
INSERT INTO "devices" VALUES('ccc6de9fe6b4f7d2101cef4cfd7d9adc5f78566359dd8733005f7bcaa4aff18d','0685544117c18c9fea0d5e4306127adc','python-httpx/0.29.0',1798943229699,1798943229699);
INSERT INTO "devices" VALUES('e70b89fccbf4116b3ada55413e3f89af54cd62887dc8f7ca42cc0e67b6cdadce','f7536f3b0f266afdc44db9450797bd30','python-httpx/0.29.0',1798943229718,1798943229718);
INSERT INTO "devices" VALUES('688b325f94e180f0cf7ca812ebb3b3b5a58da81c8b863e9aec9f5fdf9d86a15b','d81aa09829f49ad54c04cc335d157af9','python-httpx/0.29.0',1798943229736,1798943229736);
INSERT INTO "devices" VALUES('5816b4ffde8d621db01b04b6c6471c190fd10796a6bc3fa0cad91d75a3861b8f','bafac1a49ec3431c7e6f0800427a9a22','python-httpx/0.29.0',1798943229754,1798943229754);
INSERT INTO "devices" VALUES('ede2adb94c63747805bc10904dc08d820e067c56f0cb9f8827ea1e7c78eceee0','56ba80d24b5e2910f2d2e066454dec9a','python-httpx/0.29.0',1798943229772,1798943229772);
INSERT INTO "devices" VALUES('d2c64fd90facfca5e0fa112b68af96618dcc6cf2bc694f9035d04dd3fb611ea5','991cfd4db4053592534112e7d65c0b7f','python-httpx/0.29.0',1798943233022,1798943233022);
INSERT INTO "devices" VALUES('ba4ae226ebb47abc98e306e1236619b28a23a4222a97355342c98346d8c3508a','38aaa5db24ce07995788fe826dc2ec24','python-httpx/0.29.0',1798943233039,1798943233039);
INSERT INTO "devices" VALUES('1f6adff5ad5bfb665f6afb6b5dcab8f185fe4e2065af1203021b40b11146cf5d','3d32398a59275b79f06694419526b6f6','python-httpx/0.29.0',1798943233057,1798943233057);
INSERT INTO "devices" VALUES('7f3ded9b875c7ddb3b018203b24e70edd7a5435a523eb811c62f0efc11d41460','d95762fe9327ca1ff111ad18498f121c','python-httpx/0.29.0',1798943233069,1798943233069);
INSERT INTO "devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','5f5558f62153dcf176610966131f3547','python-httpx/0.29.0',1798943233272,1798943233272);
INSERT INTO "devices" VALUES('231dd3ca9cefd88efc35f3568b4673ed4bf72c4d54cd54806309db70660ed59d','f179e3160fd323d447287f2f6f0ad1b4','python-httpx/0.29.0',1798943233287,1798943233287);
INSERT INTO "devices" VALUES('9a5c18e46c372c5541101edae202ab045934b36a6bf06b44d6080846d2f004c8','f0e947c594c4e2005cb23e7787d13193','python-httpx/0.29.0',1798943233296,1798943233296);
INSERT INTO "devices" VALUES('1dcee3f81c4c13909bd37eeea6b00ae2c7af17023ea1ab72c6bd6635af15b1fe','a915384278dee93d916bf1396b297958','python-httpx/0.29.0',1798943233304,1798943233304);
INSERT INTO "devices" VALUES('4064a35f6cac96c4b5765b817401d8ae003c9067431de62455dfc98e44c05920','52a488c1b431ad3575ac94be2bd951b7','python-httpx/0.29.0',1798943233313,1798943233313);
INSERT INTO "devices" VALUES('e17d288fbd8520fbea62110cfc20c9b162828129aeac2d0ef2ead1c97074e55c','5f5558f62153dcf176610966131f3547','python-httpx/0.29.0',1798943233507,1798943233507);
INSERT INTO "devices" VALUES('c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651','b415fa97ea643bd326e9cd0c38100f42','python-httpx/0.29.0',1798943233823,1798943233823);
INSERT INTO "devices" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','71b42c728215f0c84ea5387b2299e656','python-httpx/0.29.0',1798943233855,1798943233855);
INSERT INTO "devices" VALUES('1b08792bca86da68bcf0c5741bb65cfc71115bb0ac0364bc6e7364713a2ec90f','b9b5bacf9db685f06b4c2b1e3019cdf6','python-httpx/0.29.0',1798943234601,1798943234601);
INSERT INTO "devices" VALUES('30552733c3ba6e8b260e30abaefa7994130861a60d975ba1261bc6c26fed525e','8130ff0e2565d57c0a7ebe3263457a41','python-httpx/0.29.0',1798943234617,1798943234617);
CREATE TABLE events (
	room VARCHAR(9) NOT NULL, 
	"match" INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, "match", seq), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('494662129',1,1,1798943220741,'clock_extended','{"by_ms":3817}');
INSERT INTO "events" VALUES('494662129',1,2,1798943220767,'resigned','{"seat":1}');
INSERT INTO "events" VALUES('328753472',1,1,1798943221489,'move_made','{"turn":1,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,2,1798943221496,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,3,1798943221503,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,4,1798943221510,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,5,1798943221527,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[{"label":"deck after round 1","items":["cat","cat","cat","cheese","cat","cat","cheese","cat","cheese","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('328753472',1,6,1798943221536,'move_made','{"turn":3,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,7,1798943221544,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,8,1798943221549,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,9,1798943221555,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,10,1798943221560,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 2","items":["cheese","cat","cheese","cheese","cat","cat","cheese","cat","cat","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('328753472',1,11,1798943221568,'move_made','{"turn":5,"seat":2,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,12,1798943221576,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,13,1798943221582,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,14,1798943221588,'move_made','{"turn":6,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,15,1798943221596,'move_made','{"turn":7,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,16,1798943221604,'move_made','{"turn":8,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,17,1798943221611,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,18,1798943221617,'move_made','{"turn":8,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,19,1798943221626,'move_made','{"turn":9,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,20,1798943221634,'move_made','{"turn":10,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,21,1798943221640,'move_made','{"turn":10,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,22,1798943221647,'move_made','{"turn":11,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,23,1798943221654,'move_made','{"turn":12,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,24,1798943221659,'move_made','{"turn":12,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,25,1798943221666,'move_made','{"turn":13,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,26,1798943221673,'move_made','{"turn":14,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,27,1798943221678,'move_made','{"turn":14,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 7","items":["cat","cat","cat","cheese","cat","cat","cat","cheese"]}]}');
INSERT INTO "events" VALUES('328753472',1,28,1798943221685,'move_made','{"turn":15,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,29,1798943221693,'move_made','{"turn":16,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,30,1798943221698,'move_made','{"turn":16,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 8","items":["cheese","cheese","cat","cheese","cat","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('328753472',1,31,1798943221706,'move_made','{"turn":17,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,32,1798943221716,'move_made','{"turn":18,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,33,1798943221722,'move_made','{"turn":18,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,34,1798943221735,'move_made','{"turn":19,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,35,1798943221746,'move_made','{"turn":20,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,36,1798943221754,'move_made','{"turn":20,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,37,1798943221766,'move_made','{"turn":21,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,38,1798943221773,'move_made','{"turn":22,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,39,1798943221780,'move_made','{"turn":22,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 11","items":["cat","cat","cat","cat","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('328753472',1,40,1798943221790,'move_made','{"turn":23,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,41,1798943221799,'move_made','{"turn":24,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,42,1798943221805,'move_made','{"turn":24,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 12","items":["cheese","cat","cat","cheese","cat","cheese"]}]}');
INSERT INTO "events" VALUES('328753472',1,43,1798943221813,'move_made','{"turn":25,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,44,1798943221820,'move_made','{"turn":26,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,45,1798943221824,'move_made','{"turn":26,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,46,1798943221832,'move_made','{"turn":27,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,47,1798943221840,'move_made','{"turn":28,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,48,1798943221845,'move_made','{"turn":28,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,49,1798943221855,'move_made','{"turn":29,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,50,1798943221864,'move_made','{"turn":30,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,51,1798943221872,'move_made','{"turn":30,"seat":1,"move":"steal","by":"player","draws":[{"label":"deck after round 15","items":["cat","cheese","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('328753472',1,52,1798943221881,'move_made','{"turn":31,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,53,1798943221891,'move_made','{"turn":32,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',1,54,1798943221898,'move_made','{"turn":32,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 16","items":["cheese","cheese","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('328753472',2,1,1798943221934,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,2,1798943221947,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,3,1798943221955,'move_made','{"turn":3,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,4,1798943221962,'move_made','{"turn":4,"seat":0,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,5,1798943221972,'move_made','{"turn":5,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,6,1798943221983,'move_made','{"turn":6,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,7,1798943221993,'move_made','{"turn":7,"seat":1,"move":"place 3 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,8,1798943222004,'move_made','{"turn":8,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,9,1798943222015,'move_made','{"turn":9,"seat":1,"move":"place 3 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,10,1798943222026,'move_made','{"turn":10,"seat":0,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,11,1798943222037,'move_made','{"turn":11,"seat":1,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,12,1798943222046,'move_made','{"turn":12,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,13,1798943222054,'move_made','{"turn":13,"seat":1,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,14,1798943222062,'move_made','{"turn":14,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,15,1798943222070,'move_made','{"turn":15,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,16,1798943222079,'move_made','{"turn":16,"seat":0,"move":"place 2 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,17,1798943222088,'move_made','{"turn":17,"seat":1,"move":"place 2 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,18,1798943222097,'move_made','{"turn":18,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,19,1798943222106,'move_made','{"turn":19,"seat":1,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',2,20,1798943222117,'move_made','{"turn":20,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',3,1,1798943222244,'move_made','{"turn":1,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',3,2,1798943222251,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',3,3,1798943222257,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',3,4,1798943222264,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',3,5,1798943222274,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cat","cat","cheese","cheese","cat","cat","cheese","cheese","cat","cheese","cheese","cheese","cat","cheese","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('328753472',3,6,1798943222285,'move_made','{"turn":3,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',3,7,1798943222295,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('328753472',3,8,1798943222302,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('855003853',1,1,1798943222362,'move_made','{"turn":1,"seat":1,"move":"place 1 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('855003853',1,2,1798943225368,'move_made','{"turn":2,"seat":0,"move":"place 3 yellow","by":"timeout","draws":[]}');
INSERT INTO "events" VALUES('855003853',1,3,1798943225370,'move_made','{"turn":3,"seat":1,"move":"place 1 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('855003853',1,4,1798943228933,'clock_restarted','{}');
INSERT INTO "events" VALUES('855003853',1,5,1798943228981,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('855003853',1,6,1798943228986,'clock_resumed','{}');
INSERT INTO "events" VALUES('855003853',1,7,1798943228990,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('855003853',1,8,1798943228993,'stand_in_changed','{"seat":0,"standing_in":true}');
INSERT INTO "events" VALUES('855003853',1,9,1798943228996,'stand_in_changed','{"seat":0,"standing_in":false}');
INSERT INTO "events" VALUES('342798421',1,1,1798943229082,'move_made','{"turn":1,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,2,1798943229091,'move_made','{"turn":1,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,3,1798943229112,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cheese","cat","cheese","cheese","cheese","cat","cheese","cat","cat","cat","cat","cheese","cat","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('342798421',1,4,1798943229115,'move_made','{"turn":2,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,5,1798943229118,'move_made','{"turn":2,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,6,1798943229157,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('342798421',1,7,1798943229164,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,8,1798943229168,'bots_hurried','{}');
INSERT INTO "events" VALUES('342798421',1,9,1798943229168,'clock_resumed','{}');
INSERT INTO "events" VALUES('342798421',1,10,1798943229171,'move_made','{"turn":3,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,11,1798943229173,'move_made','{"turn":3,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,12,1798943229177,'move_made','{"turn":4,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,13,1798943229178,'move_made','{"turn":4,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,14,1798943229180,'move_made','{"turn":5,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,15,1798943229181,'move_made','{"turn":5,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,16,1798943229183,'move_made','{"turn":6,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,17,1798943229185,'move_made','{"turn":6,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,18,1798943229187,'move_made','{"turn":7,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,19,1798943229189,'move_made','{"turn":7,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,20,1798943229190,'move_made','{"turn":8,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,21,1798943229192,'move_made','{"turn":8,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,22,1798943229194,'move_made','{"turn":9,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,23,1798943229196,'move_made','{"turn":9,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,24,1798943229200,'move_made','{"turn":10,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,25,1798943229201,'move_made','{"turn":10,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,26,1798943229203,'move_made','{"turn":11,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,27,1798943229204,'move_made','{"turn":11,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,28,1798943229206,'move_made','{"turn":12,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,29,1798943229208,'move_made','{"turn":12,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,30,1798943229213,'move_made','{"turn":13,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,31,1798943229214,'move_made','{"turn":13,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,32,1798943229216,'move_made','{"turn":14,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,33,1798943229218,'move_made','{"turn":14,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,34,1798943229219,'move_made','{"turn":15,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,35,1798943229220,'move_made','{"turn":15,"seat":2,"move":"stay","by":"bot","draws":[{"label":"tie-break deck","items":["cat","cheese","cat","cheese","cheese","cheese","cheese","cat","cat","cat","cheese","cat","cheese","cat","cat","cheese"]}]}');
INSERT INTO "events" VALUES('342798421',1,36,1798943229222,'move_made','{"turn":16,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,37,1798943229223,'move_made','{"turn":16,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,38,1798943229224,'move_made','{"turn":17,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,39,1798943229225,'move_made','{"turn":17,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,40,1798943229227,'move_made','{"turn":18,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,41,1798943229228,'move_made','{"turn":18,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,42,1798943229229,'move_made','{"turn":19,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,43,1798943229230,'move_made','{"turn":19,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,44,1798943229232,'move_made','{"turn":20,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,45,1798943229233,'move_made','{"turn":20,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,46,1798943229234,'move_made','{"turn":21,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,47,1798943229235,'move_made','{"turn":21,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,48,1798943229237,'move_made','{"turn":22,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,49,1798943229238,'move_made','{"turn":22,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,50,1798943229239,'move_made','{"turn":23,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,51,1798943229240,'move_made','{"turn":23,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,52,1798943229241,'move_made','{"turn":24,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,53,1798943229244,'move_made','{"turn":24,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,54,1798943229248,'move_made','{"turn":25,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,55,1798943229249,'move_made','{"turn":25,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,56,1798943229250,'move_made','{"turn":26,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,57,1798943229251,'move_made','{"turn":26,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,58,1798943229253,'move_made','{"turn":27,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,59,1798943229254,'move_made','{"turn":27,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,60,1798943229255,'move_made','{"turn":28,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,61,1798943229257,'move_made','{"turn":28,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,62,1798943229258,'move_made','{"turn":29,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,63,1798943229259,'move_made','{"turn":29,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,64,1798943229261,'move_made','{"turn":30,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('342798421',1,65,1798943229263,'move_made','{"turn":30,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('274547122',1,1,1798943229325,'seat_given_up','{"seat":2}');
INSERT INTO "events" VALUES('274547122',1,2,1798943229329,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('526667017',1,1,1798943229473,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('526667017',1,2,1798943229478,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('526667017',1,3,1798943229482,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('526667017',1,4,1798943229491,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('526667017',1,5,1798943229499,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('526667017',1,6,1798943229504,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('526667017',1,7,1798943229509,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('526667017',1,8,1798943229519,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('526667017',1,9,1798943229526,'move_made','{"turn":3,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('526667017',1,10,1798943229530,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('526667017',1,11,1798943229534,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('526667017',1,12,1798943229540,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('756184917',1,1,1798943229555,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('756184917',1,2,1798943229560,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('756184917',1,3,1798943229567,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('756184917',1,4,1798943229574,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('756184917',1,5,1798943229578,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('756184917',1,6,1798943229583,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('756184917',1,7,1798943229589,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('756184917',1,8,1798943229594,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('756184917',1,9,1798943229600,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('756184917',1,10,1798943229606,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('531601317',1,1,1798943229648,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('531601317',1,2,1798943229653,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('531601317',1,3,1798943229658,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('531601317',1,4,1798943229688,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('100986924',1,1,1798943229841,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('100986924',1,2,1798943229846,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('100986924',1,3,1798943229852,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('100986924',1,4,1798943229857,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('100986924',1,5,1798943229867,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('100986924',1,6,1798943229872,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('100986924',1,7,1798943229878,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('100986924',1,8,1798943229883,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('100986924',1,9,1798943229890,'move_made','{"turn":3,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('100986924',1,10,1798943229896,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('100986924',1,11,1798943229901,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('100986924',1,12,1798943229909,'move_made','{"turn":3,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('342105124',1,1,1798943232954,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('342105124',1,2,1798943232960,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('342105124',1,3,1798943232971,'move_made','{"turn":3,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('342105124',1,4,1798943232980,'move_made','{"turn":4,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('804349824',1,1,1798943232993,'move_made','{"turn":1,"seat":1,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('804349824',1,2,1798943232999,'move_made','{"turn":2,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('804349824',1,3,1798943233018,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('175619391',1,1,1798943233106,'move_made','{"turn":1,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',1,2,1798943233114,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',1,3,1798943233120,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',1,4,1798943233120,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('175619391',1,5,1798943233126,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[{"label":"card 2","items":["cat","cheese"]}]}');
INSERT INTO "events" VALUES('175619391',1,6,1798943233134,'move_made','{"turn":3,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',1,7,1798943233141,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',1,8,1798943233146,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',1,9,1798943233146,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('175619391',1,10,1798943233152,'move_made','{"turn":4,"seat":3,"move":"stay","by":"player","draws":[{"label":"card 3","items":["cheese","cat"]}]}');
INSERT INTO "events" VALUES('175619391',1,11,1798943233166,'move_made','{"turn":5,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',1,12,1798943233177,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',1,13,1798943233182,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',1,14,1798943233182,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('175619391',1,15,1798943233188,'move_made','{"turn":6,"seat":3,"move":"steal","by":"player","draws":[{"label":"card 4","items":["cheese","cat"]}]}');
INSERT INTO "events" VALUES('175619391',1,16,1798943233195,'move_made','{"turn":7,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',1,17,1798943233202,'move_made','{"turn":8,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',1,18,1798943233207,'move_made','{"turn":8,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',1,19,1798943233207,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('175619391',1,20,1798943233212,'move_made','{"turn":8,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',2,1,1798943233231,'move_made','{"turn":1,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',2,2,1798943233236,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',2,3,1798943233242,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',2,4,1798943233242,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('175619391',2,5,1798943233246,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[{"label":"card 2","items":["cheese","cat"]}]}');
INSERT INTO "events" VALUES('175619391',2,6,1798943233252,'move_made','{"turn":3,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',2,7,1798943233258,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',2,8,1798943233262,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('175619391',2,9,1798943233262,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('175619391',2,10,1798943233269,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('121295872',1,1,1798943233328,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,2,1798943233333,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,3,1798943233337,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,4,1798943233342,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,5,1798943233347,'move_made','{"turn":1,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,6,1798943233352,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,7,1798943233357,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,8,1798943233360,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,9,1798943233364,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,10,1798943233369,'move_made','{"turn":2,"seat":4,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,11,1798943233375,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,12,1798943233379,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,13,1798943233383,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,14,1798943233393,'move_made','{"turn":3,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,15,1798943233399,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,16,1798943233403,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,17,1798943233407,'move_made','{"turn":4,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,18,1798943233413,'move_made','{"turn":5,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('121295872',1,19,1798943233420,'move_made','{"turn":5,"seat":4,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,1,1798943233867,'move_made','{"turn":1,"seat":1,"move":"place 1 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,2,1798943233887,'move_made','{"turn":2,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,3,1798943233889,'move_made','{"turn":3,"seat":1,"move":"place 2 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,4,1798943233896,'move_made','{"turn":4,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,5,1798943233898,'move_made','{"turn":5,"seat":1,"move":"place 2 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,6,1798943233903,'move_made','{"turn":6,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,7,1798943233905,'move_made','{"turn":7,"seat":1,"move":"place 3 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,8,1798943233910,'move_made','{"turn":8,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,9,1798943233912,'move_made','{"turn":9,"seat":1,"move":"place 3 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,10,1798943233919,'move_made','{"turn":10,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,11,1798943233922,'move_made','{"turn":11,"seat":1,"move":"place 1 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,12,1798943233932,'move_made','{"turn":12,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,13,1798943233934,'move_made','{"turn":13,"seat":1,"move":"place 1 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,14,1798943233940,'move_made','{"turn":14,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,15,1798943233942,'move_made','{"turn":15,"seat":1,"move":"reveal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,16,1798943233947,'move_made','{"turn":16,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,17,1798943233949,'move_made','{"turn":17,"seat":1,"move":"place 2 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,18,1798943233955,'move_made','{"turn":18,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,19,1798943233956,'move_made','{"turn":19,"seat":1,"move":"place 1 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('710193963',1,20,1798943233962,'move_made','{"turn":20,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
CREATE TABLE grants (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	member INTEGER, 
	state VARCHAR(8) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('494662129','05b9c472b39ac5639babaeec30c27004',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('494662129','8217a82a76ba9d496bb04a79c650a295',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('328753472','a68938d79efa6f05b3fde7e4c2431884',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('328753472','eba37e908c24f0ea54020cf645158784',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('328753472','db5e0e5179356ed7c7844f5d3cbb872a',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('328753472','1dfc7ae949aed9dd9365654f38c84adc',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('328753472','78129b3315772ed5a75888fac0771d60',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('328753472','fdc63563416350f0104d73f15274cedf',3,'active','{"member":3,"state":"active","claimed_at":1798943222220,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('855003853','fd2d5a7ef3ff69b1e6cf9afbe7b732a6',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('855003853','edf6f83e7a957a622d6a856d7e229957',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('757073446','44b0b8937a7289592482117948b2e859',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('757073446','16f4000026f6ae10affbd6c3703cfd00',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('342798421','8e9e511f7244b3cea7e7a25cd5caf956',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('342798421','aa1ad15cf0d400b9574422141c198139',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('274547122','dd3ca6f9e298c24ad5b9a533d8019c5c',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('274547122','2ef1bd4f18bdc33bab961027fa5d55e9',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('274547122','db11131ecce64e6e6da96250793605a7',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('677077717','d3bedd0beca0772586819807f125c93a',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('677077717','a2818ea5f1d3faa9fd9c73f8d3fbcfe9',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('677077717','ed39c78e23657da056c90be782598cef',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('677077717','4cc0770adfee632196e02e234957ca89',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('677077717','5c465e4d38dfa736f2c48c2b09ece012',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('677077717','1767443c1a7a1807f61be8590d144c64',6,'active','{"member":6,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('677077717','3b7297433cf3fa502c2c7f9bec423c86',7,'active','{"member":7,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('554377624','0685544117c18c9fea0d5e4306127adc',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('554377624','f7536f3b0f266afdc44db9450797bd30',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('554377624','d81aa09829f49ad54c04cc335d157af9',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('554377624','bafac1a49ec3431c7e6f0800427a9a22',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('554377624','56ba80d24b5e2910f2d2e066454dec9a',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('175619391','991cfd4db4053592534112e7d65c0b7f',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('175619391','38aaa5db24ce07995788fe826dc2ec24',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('175619391','3d32398a59275b79f06694419526b6f6',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('175619391','d95762fe9327ca1ff111ad18498f121c',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('121295872','5f5558f62153dcf176610966131f3547',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('121295872','f179e3160fd323d447287f2f6f0ad1b4',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('121295872','f0e947c594c4e2005cb23e7787d13193',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('121295872','52a488c1b431ad3575ac94be2bd951b7',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('121295872','b415fa97ea643bd326e9cd0c38100f42',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('710193963','71b42c728215f0c84ea5387b2299e656',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('405669852','b9b5bacf9db685f06b4c2b1e3019cdf6',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('405669852','8130ff0e2565d57c0a7ebe3263457a41',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
CREATE TABLE groups (
	room VARCHAR(9) NOT NULL, 
	version BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	use TEXT, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "groups" VALUES('494662129',6,'{"code":"494662129","created_at":1798943216783,"invitation":"54bd3055ad0ee21d66839f9da6b84b69","next_member":4,"host":1,"acting_host":null,"lineups":{"494662129":[1,2]},"queue":[3],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{"lady-and-tiger":[1,2]},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('328753472',20,'{"code":"328753472","created_at":1798943221424,"invitation":"b538a35d6aa4c5c4c1eed35a0de52879","next_member":5,"host":2,"acting_host":null,"lineups":{"328753472":[1,3,4,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":true},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{"cheese-thief":[1,2,3,4],"lady-and-tiger":[1,2]},"ready":{},"next_claim":3,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('855003853',5,'{"code":"855003853","created_at":1798943222317,"invitation":"fbebe3a8d57009be561625c69a573b67","next_member":4,"host":1,"acting_host":null,"lineups":{"855003853":[1,3]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('757073446',2,'{"code":"757073446","created_at":1798943229007,"invitation":"8f163e2adfcd71c9e193f35d0b525d9d","next_member":3,"host":1,"acting_host":null,"lineups":{"757073446":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('342798421',7,'{"code":"342798421","created_at":1798943229042,"invitation":"f57f2d98d6a5198e150cb6840a25024c","next_member":5,"host":1,"acting_host":null,"lineups":{"342798421":[1,3,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{"cheese-thief":[1]},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('274547122',5,'{"code":"274547122","created_at":1798943229289,"invitation":"31f62144d70cfe991e78416ab3001aa0","next_member":4,"host":1,"acting_host":null,"lineups":{"274547122":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('677077717',17,'{"code":"677077717","created_at":1798943229335,"invitation":"bf410c53d50db2b76cd67c523fe211a7","next_member":8,"host":1,"acting_host":null,"lineups":{"677077717":[],"531601317":[1,2,3]},"queue":[6,5,4,7],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":"جمع پنجشنبه‌ها","call":"https://call.test/1","next_night":1900000000000,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{"cheese-thief":[1,2,3,4,5,6,7]},"ready":{},"next_claim":1,"announcement":{"number":14,"text":"Dinner!"},"deals":[{"at":1798943229454,"tables":[[6,2,3,1],[5,4,7]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('554377624',14,'{"code":"554377624","created_at":1798943229702,"invitation":"f98b960fe06b55d32e64352676b37419","next_member":6,"host":1,"acting_host":null,"lineups":{"554377624":[5],"342105124":[4,3],"804349824":[2,1]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":1900000000000,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{"1":"yes","2":"maybe","3":"no"},"stood_down":[3],"doors_opened_at":null,"played":{"cheese-thief":[1,2,3,4],"lady-and-tiger":[3,4]},"ready":{},"next_claim":1,"announcement":null,"deals":[{"at":1798943229822,"tables":[[3,2,1,4]]},{"at":1798943232918,"tables":[[4,3],[2,1]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('175619391',7,'{"code":"175619391","created_at":1798943233025,"invitation":"8a4d2ba72c37070d1f1fa0b9db882a3b","next_member":5,"host":1,"acting_host":null,"lineups":{"175619391":[1,2,3,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{"cheese-party":[1,2,3,4]},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('121295872',15,'{"code":"121295872","created_at":1798943233273,"invitation":"0a9b8912bff019770042fba07cef8d4c","next_member":6,"host":1,"acting_host":null,"lineups":{"121295872":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{"cheese-thief":[1,2,3,4,5]},"ready":{},"next_claim":2,"announcement":null,"deals":[],"rewrites":1,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('710193963',1,'{"code":"710193963","created_at":1798943233858,"invitation":"28645095433d9226cb5fb48da7a62adb","next_member":3,"host":1,"acting_host":null,"lineups":{"710193963":[1,2]},"queue":[],"options":{"locked":true,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":{"day":739984},"practice":null,"is_closed":false}','daily');
INSERT INTO "groups" VALUES('405669852',3,'{"code":"405669852","created_at":1798943234604,"invitation":"03f6f8d94262f2a12f63c88c598f7c56","next_member":3,"host":1,"acting_host":null,"lineups":{"405669852":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":true}',NULL);
CREATE TABLE invited (
	room VARCHAR(9) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (room, device), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "invited" VALUES('121295872','59a2b4587ec4a30d347cd52a10adaf901d086cf56077e20e1ed80a1ce00ec113','0a9b8912bff019770042fba07cef8d4c',1798943233527);
CREATE TABLE link_devices (
	device VARCHAR(64) NOT NULL, 
	link VARCHAR(64) NOT NULL, 
	PRIMARY KEY (device, link), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE, 
	FOREIGN KEY(link) REFERENCES links (hash) ON DELETE CASCADE
);
INSERT INTO "link_devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','e41134a625df9ca1d6357321dc4e8ad955fcbb717adc9b8965461effc85682d0');
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('e41134a625df9ca1d6357321dc4e8ad955fcbb717adc9b8965461effc85682d0','5f5558f62153dcf176610966131f3547',NULL);
CREATE TABLE matches (
	room VARCHAR(9) NOT NULL, 
	"match" INTEGER NOT NULL, 
	party VARCHAR(9) NOT NULL, 
	setup TEXT NOT NULL, 
	players TEXT NOT NULL, 
	finished_at BIGINT, 
	summary TEXT, 
	PRIMARY KEY (room, "match"), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "matches" VALUES('494662129',1,'494662129','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":86400,"seed":"ebff7339588eebfc82dc06c8fb92d61b16f23d5e52e0697cebc7eacf7c1a7ecf","draws":[{"label":"doubled colours","items":["blue","yellow","green","red"]},{"label":"action cards","items":["yellow","green","blue","blue","red","yellow"]},{"label":"goal cards","items":["yellow","red","green","blue"]},{"label":"first player","items":["1","0"]}],"started_at":1798943216873,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798943220767,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[0,0],"resigned":1},"counts":{"weaver":[0,0],"sly":[0,0],"exposed":[0,0]},"habits":[{"kind":"bluffs","seat":0,"times":0,"chances":0},{"kind":"caught","seat":0,"times":0,"chances":0},{"kind":"goal","seat":0,"times":0,"chances":0},{"kind":"bluffs","seat":1,"times":0,"chances":0},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":0,"chances":0}],"places":[1,2],"points":[100,0],"round":null,"is_slow":true,"highlight":null}');
INSERT INTO "matches" VALUES('328753472',1,'328753472','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"5317eff280b445b248249d89e26498df777572bce359e19296e9d5c61de99d85","draws":[{"label":"mouse cards","items":["3","1","2","4"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat"]},{"label":"first informer","items":["0","1","3","2"]}],"started_at":1798943221477,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',1798943221898,'{"game":"cheese-thief","result":{"winners":[1],"scores":[4,5,0,0],"resigned":null},"counts":{"liar":[3,0,1,0],"trusting":[2,4,1,1],"detective":[2,4,1,0],"honest":[0,0,0,0],"unlucky":[5,2,2,2]},"habits":[{"kind":"lies","seat":0,"times":5,"chances":8},{"kind":"believed","seat":0,"times":5,"chances":11},{"kind":"believes","seat":0,"times":2,"chances":8},{"kind":"lies","seat":1,"times":1,"chances":7},{"kind":"believed","seat":1,"times":2,"chances":9},{"kind":"believes","seat":1,"times":4,"chances":9},{"kind":"lies","seat":2,"times":1,"chances":1},{"kind":"believed","seat":2,"times":1,"chances":2},{"kind":"believes","seat":2,"times":1,"chances":3},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":1,"chances":2}],"places":[2,1,3,4],"points":[67,100,33,0],"round":null,"is_slow":false,"highlight":{"kind":"knockout","seat":0,"others":[2],"when":4,"count":0}}');
INSERT INTO "matches" VALUES('328753472',2,'328753472','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"a39cacf0f31909611b002cebadfb9114d3d28c2f705463762f56c59a354ee20b","draws":[{"label":"doubled colours","items":["yellow","green","red","blue"]},{"label":"action cards","items":["blue","yellow","red","yellow","green","green"]},{"label":"goal cards","items":["blue","red","green","yellow"]},{"label":"first player","items":["1","0"]}],"started_at":1798943221920,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798943222117,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[0,-3],"resigned":null},"counts":{"weaver":[1,1],"sly":[2,3],"exposed":[4,4]},"habits":[{"kind":"bluffs","seat":0,"times":6,"chances":9},{"kind":"caught","seat":0,"times":4,"chances":6},{"kind":"goal","seat":0,"times":1,"chances":1},{"kind":"bluffs","seat":1,"times":7,"chances":9},{"kind":"caught","seat":1,"times":4,"chances":7},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,2],"points":[100,0],"round":null,"is_slow":false,"highlight":{"kind":"goal","seat":0,"others":[],"when":0,"count":0}}');
INSERT INTO "matches" VALUES('328753472',3,'328753472','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"fce1fe454b6d7e81005c5db73884eb54aa812f60a3d3ff1a790b7226478fc804","draws":[{"label":"mouse cards","items":["4","3","1","2"]},{"label":"deck","items":["cat","cheese","cheese","cat","cheese","cheese","cheese","cat","cat","cat","cheese","cheese","cat","cat"]},{"label":"first informer","items":["0","1","2","3"]}],"started_at":1798943222232,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":6,"bot":null,"brought_by":null},{"member":2,"name":"علی‌رضا","face":2,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('855003853',1,'855003853','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":3,"seed":"db4ed34900ccb91f87f7e3fd5e06eb77b2a2999470d6abc1af8dc32359d0c7eb","draws":[{"label":"doubled colours","items":["blue","yellow","green","red"]},{"label":"action cards","items":["green","yellow","yellow","red","blue","blue"]},{"label":"goal cards","items":["blue","yellow","red","green"]},{"label":"first player","items":["1","0"]}],"started_at":1798943222358,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('342798421',1,'342798421','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"},"turn_seconds":0,"seed":"ef6801a045db9646fb229016fe547047a53bab05afe6e420b8bbe1f1ea35165a","draws":[{"label":"mouse cards","items":["2","1","3"]},{"label":"deck","items":["cat","cheese","cheese","cheese","cheese","cat","cat","cat","cat","cheese","cat","cheese","cheese","cheese","cat","cat"]},{"label":"first informer","items":["1","0","2"]}],"started_at":1798943229077,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}]',1798943229263,'{"game":"cheese-thief","result":{"winners":[1],"scores":[0,10,10],"resigned":null},"counts":{"liar":[0,0,0],"trusting":[0,0,0],"detective":[0,0,0],"honest":[0,0,0],"unlucky":[1,0,0]},"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[3,1,2],"points":[0,100,50],"round":null,"is_slow":false,"highlight":{"kind":"ambush","seat":0,"others":[0],"when":1,"count":0}}');
INSERT INTO "matches" VALUES('274547122',1,'274547122','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"95692a5e6f0d6693f3a8728f14d7c32865552d2b03c7276dc1e505364557810e","draws":[{"label":"mouse cards","items":["1","3","2"]},{"label":"deck","items":["cat","cat","cheese","cat","cheese","cat","cheese","cat","cheese","cat","cheese","cat","cheese","cat","cheese","cat","cheese","cat"]},{"label":"first informer","items":["1","0","2"]}],"started_at":1798943229320,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('526667017',1,'677077717','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"a2602ace90f447fab6c7239a3067e146243e620abf3f223affcc1c34b6367a07","draws":[{"label":"mouse cards","items":["4","1","2","3"]},{"label":"deck","items":["cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["0","1","3","2"]}],"started_at":1798943229462,"restored":false,"round":null}','[{"member":6,"name":"Kian","face":11,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null}]',1798943229540,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,0,1,0],"resigned":null},"counts":{"liar":[0,0,0,0],"trusting":[0,0,0,0],"detective":[0,0,0,0],"honest":[0,0,0,0],"unlucky":[2,2,0,2]},"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[2,2,1,2],"points":[33,33,100,33],"round":null,"is_slow":false,"highlight":{"kind":"ambush","seat":0,"others":[0,1,3],"when":3,"count":0}}');
INSERT INTO "matches" VALUES('756184917',1,'677077717','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"653162893c22a46879a9ac9709aca3e63561a79c3b5a8f63c9636e184424b2a7","draws":[{"label":"mouse cards","items":["2","1","3"]},{"label":"deck","items":["cat","cat","cat","cheese","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","2","0"]}],"started_at":1798943229462,"restored":false,"round":null}','[{"member":5,"name":"Leila","face":10,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":7,"name":"Shirin","face":12,"bot":null,"brought_by":null}]',1798943229606,'{"game":"cheese-thief","result":{"winners":[2],"scores":[1,0,2],"resigned":null},"counts":{"liar":[0,0,0],"trusting":[0,0,0],"detective":[0,0,0],"honest":[0,0,0],"unlucky":[1,2,0]},"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[2,3,1],"points":[50,0,100],"round":null,"is_slow":false,"highlight":{"kind":"ambush","seat":0,"others":[0,1],"when":1,"count":0}}');
INSERT INTO "matches" VALUES('531601317',1,'677077717','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"b4aad9c5e7e64e6ac6b913436894013e3603da78c3aab063cafa2839582d20d8","draws":[{"label":"mouse cards","items":["3","2","1"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","0","2"]}],"started_at":1798943229628,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('100986924',1,'554377624','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":600,"seed":"2eb1362586fbfcf1a0149edbb59a1f86295f06c2061efae249be9c035b9d023e","draws":[{"label":"mouse cards","items":["3","4","1","2"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","3","0","2"]}],"started_at":1798943229822,"restored":false,"round":{"night":1798943229822,"number":1,"is_final":false}}','[{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null}]',1798943229909,'{"game":"cheese-thief","result":{"winners":[0],"scores":[1,0,0,0],"resigned":null},"counts":{"liar":[0,0,0,0],"trusting":[0,0,0,0],"detective":[0,0,0,0],"honest":[0,0,0,0],"unlucky":[0,2,2,2]},"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[1,2,2,2],"points":[100,33,33,33],"round":{"night":1798943229822,"number":1,"is_final":false},"is_slow":false,"highlight":{"kind":"ambush","seat":1,"others":[1,2,3],"when":3,"count":0}}');
INSERT INTO "matches" VALUES('342105124',1,'554377624','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"41d5cc1bfee250d540dc6397326127fa8345c6d7f05856b94e7d4fb3fade8f8f","draws":[{"label":"doubled colours","items":["red","yellow","blue","green"]},{"label":"action cards","items":["yellow","green","yellow","red","red","blue"]},{"label":"goal cards","items":["red","yellow","blue","green"]},{"label":"first player","items":["1","0"]}],"started_at":1798943232918,"restored":false,"round":{"night":1798943229822,"number":2,"is_final":false}}','[{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',1798943232980,'{"game":"lady-and-tiger","result":{"winners":[0,1],"scores":[0,0],"resigned":null},"counts":{"weaver":[0,0],"sly":[1,0],"exposed":[0,0]},"habits":[{"kind":"bluffs","seat":0,"times":1,"chances":1},{"kind":"caught","seat":0,"times":0,"chances":1},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":0,"chances":1},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,1],"points":[50,50],"round":{"night":1798943229822,"number":2,"is_final":false},"is_slow":false,"highlight":{"kind":"unpunished","seat":0,"others":[],"when":0,"count":1}}');
INSERT INTO "matches" VALUES('804349824',1,'554377624','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"12a9c107f85f25702971ea5b4a172930737727fd91a6d2b0fde3f44867f91e91","draws":[{"label":"doubled colours","items":["red","yellow","green","blue"]},{"label":"action cards","items":["green","blue","yellow","red","red","yellow"]},{"label":"goal cards","items":["red","yellow","green","blue"]},{"label":"first player","items":["1","0"]}],"started_at":1798943232918,"restored":false,"round":{"night":1798943229822,"number":2,"is_final":false}}','[{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('175619391',1,'175619391','{"game":"cheese-party","rules_version":1,"house_rules":{"laps":"one","last_call":"on"},"turn_seconds":0,"seed":"34effb246d2fc2678887063e6762ab03c0748a79e5fd51b2d4c6d0edb0512922","draws":[{"label":"informers","items":["3","0","2","1"]},{"label":"looks","items":["30","6","26","13","34","21","1","11","29","20","14","27","43","44","3","33","17","47","35","9","22","46","31","8","15","40","41","48","19","5","7","38","28","16","37","42","25","4","49","32","23","24","39","10","45","36","50","12","2","18"]},{"label":"doings","items":["32","28","31","19","21","8","25","15","39","50","35","26","34","42","41","23","38","24","5","33","20","30","40","3","47","48","9","6","12","45","43","27","1","2","36","18","22","46","17","14","29","4","16","10","49","7","11","44","13","37"]},{"label":"card 1","items":["cheese","cat"]}],"started_at":1798943233083,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',1798943233212,'{"game":"cheese-party","result":{"winners":[2],"scores":[4,4,7,5],"resigned":null},"counts":{"liar":[0,2,0,0],"detective":[2,1,3,2],"doubted":[0,0,1,1]},"habits":[],"places":[4,3,1,2],"points":[0,33,100,67],"round":null,"is_slow":false,"highlight":{"kind":"lie_on_cheese","seat":1,"others":[0,3],"when":4,"count":3}}');
INSERT INTO "matches" VALUES('175619391',2,'175619391','{"game":"cheese-party","rules_version":1,"house_rules":{"laps":"one","last_call":"on"},"turn_seconds":0,"seed":"ed44169e8517723e98ffe1d2d6a397e0d403ee2b665e5c099d9a33b46d4ed735","draws":[{"label":"informers","items":["2","0","1","3"]},{"label":"looks","items":["5","8","31","40","1","30","6","25","50","29","43","4","42","13","33","11","24","21","36","39","17","16","15","12","27","23","45","26","28","38","18","32","44","41","7","20","22","48","46","35","9","2","34","37","14","47","3","10","49","19"]},{"label":"doings","items":["32","39","31","22","1","41","24","29","2","38","42","16","15","21","13","10","36","7","34","14","27","20","8","18","11","6","4","9","43","37","28","46","48","12","44","47","40","19","17","25","26","35","33","45","50","30","49","5","23","3"]},{"label":"card 1","items":["cheese","cat"]}],"started_at":1798943233219,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('121295872',1,'121295872','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"a7661a6fafaf723afe645ef04122d99001d124e463fabd89adc4901b12351d3f","draws":[{"label":"mouse cards","items":["2","5","3","4","1"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat"]},{"label":"first informer","items":["2","1","0","4","3"]}],"started_at":1798943233321,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}]',1798943233420,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,0,0,0,0],"resigned":null},"counts":{"liar":[0,0,0,0,0],"trusting":[0,0,0,0,0],"detective":[0,0,0,0,0],"honest":[0,0,0,0,0],"unlucky":[2,2,1,2,2]},"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0},{"kind":"lies","seat":4,"times":0,"chances":0},{"kind":"believed","seat":4,"times":0,"chances":0},{"kind":"believes","seat":4,"times":0,"chances":0}],"places":[3,4,1,5,2],"points":[50,25,100,0,75],"round":null,"is_slow":false,"highlight":{"kind":"ambush","seat":0,"others":[0,1,3],"when":1,"count":0}}');
INSERT INTO "matches" VALUES('710193963',1,'710193963','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"boldest"},"turn_seconds":0,"seed":"0d4695c2a9871d423932c5bd2a2a90fae909e010e72a58c13d88e35323268362","draws":[{"label":"doubled colours","items":["yellow","red","blue","green"]},{"label":"action cards","items":["red","yellow","green","yellow","red","blue"]},{"label":"goal cards","items":["yellow","blue","green","red"]},{"label":"first player","items":["1","0"]}],"started_at":1798943233858,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',1798943233962,'{"game":"lady-and-tiger","result":{"winners":[1],"scores":[1,4],"resigned":null},"counts":{"weaver":[7,3],"sly":[1,2],"exposed":[6,2]},"habits":[{"kind":"bluffs","seat":0,"times":7,"chances":10},{"kind":"caught","seat":0,"times":6,"chances":7},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":4,"chances":9},{"kind":"caught","seat":1,"times":2,"chances":4},{"kind":"goal","seat":1,"times":1,"chances":1}],"places":[2,1],"points":[0,100],"round":null,"is_slow":false,"highlight":{"kind":"goal","seat":1,"others":[],"when":0,"count":0}}');
CREATE TABLE members (
	room VARCHAR(9) NOT NULL, 
	member INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	next_member INTEGER NOT NULL, 
	gone VARCHAR(8), 
	PRIMARY KEY (room, member), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('494662129',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798943235726,4,NULL);
INSERT INTO "members" VALUES('494662129',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798943235728,4,NULL);
INSERT INTO "members" VALUES('494662129',3,'{"id":3,"name":"مامان‌بزرگ","face":8,"bot":null,"muted":false,"brought_by":2,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798943216852,4,NULL);
INSERT INTO "members" VALUES('328753472',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798943235744,5,NULL);
INSERT INTO "members" VALUES('328753472',2,'{"id":2,"name":"علی‌رضا","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798943235746,5,NULL);
INSERT INTO "members" VALUES('328753472',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798943235748,5,NULL);
INSERT INTO "members" VALUES('328753472',4,'{"id":4,"name":"نیما","face":6,"bot":null,"muted":true,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798943235750,5,NULL);
INSERT INTO "members" VALUES('855003853',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798943228979,4,NULL);
INSERT INTO "members" VALUES('855003853',2,'{"id":2,"name":"Gone","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[2,3]]}',1798943222343,3,'removed');
INSERT INTO "members" VALUES('855003853',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798943222353,4,NULL);
INSERT INTO "members" VALUES('757073446',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798943235772,3,NULL);
INSERT INTO "members" VALUES('757073446',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798943229037,3,NULL);
INSERT INTO "members" VALUES('342798421',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798943229076,5,NULL);
INSERT INTO "members" VALUES('342798421',2,'{"id":2,"name":"Watcher","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798943229084,5,NULL);
INSERT INTO "members" VALUES('342798421',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798943229068,4,NULL);
INSERT INTO "members" VALUES('342798421',4,'{"id":4,"name":"Fandogh","face":1,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798943229072,5,NULL);
INSERT INTO "members" VALUES('274547122',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798943229319,4,NULL);
INSERT INTO "members" VALUES('274547122',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798943235794,4,NULL);
INSERT INTO "members" VALUES('274547122',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[3,5]]}',1798943229317,4,'left');
INSERT INTO "members" VALUES('677077717',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798943229437,8,NULL);
INSERT INTO "members" VALUES('677077717',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798943229443,8,NULL);
INSERT INTO "members" VALUES('677077717',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798943229445,8,NULL);
INSERT INTO "members" VALUES('677077717',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798943229447,8,NULL);
INSERT INTO "members" VALUES('677077717',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798943229449,8,NULL);
INSERT INTO "members" VALUES('677077717',6,'{"id":6,"name":"Kian","face":11,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[6,null]]}',1798943229450,8,NULL);
INSERT INTO "members" VALUES('677077717',7,'{"id":7,"name":"Shirin","face":12,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[7,null]]}',1798943229430,8,NULL);
INSERT INTO "members" VALUES('554377624',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798943229786,6,NULL);
INSERT INTO "members" VALUES('554377624',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798943229795,6,NULL);
INSERT INTO "members" VALUES('554377624',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798943229799,6,NULL);
INSERT INTO "members" VALUES('554377624',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798943229810,6,NULL);
INSERT INTO "members" VALUES('554377624',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798943229778,6,NULL);
INSERT INTO "members" VALUES('175619391',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798943233081,5,NULL);
INSERT INTO "members" VALUES('175619391',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798943233098,5,NULL);
INSERT INTO "members" VALUES('175619391',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798943233101,5,NULL);
INSERT INTO "members" VALUES('175619391',4,'{"id":4,"name":"نیما","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798943233078,5,NULL);
INSERT INTO "members" VALUES('121295872',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798943233319,6,NULL);
INSERT INTO "members" VALUES('121295872',2,'{"id":2,"name":"Nima","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798943233331,6,NULL);
INSERT INTO "members" VALUES('121295872',3,'{"id":3,"name":"Removed","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[3,8]]}',1798943233336,6,'removed');
INSERT INTO "members" VALUES('121295872',4,'{"id":4,"name":"","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"erased","same_as":null,"stays":[[0,null]]}',1798943233340,6,'erased');
INSERT INTO "members" VALUES('121295872',5,'{"id":5,"name":"Left","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[5,11]]}',1798943233318,6,'left');
INSERT INTO "members" VALUES('710193963',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798943233867,3,NULL);
INSERT INTO "members" VALUES('710193963',2,'{"id":2,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798943233858,3,NULL);
INSERT INTO "members" VALUES('405669852',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798943234613,2,NULL);
INSERT INTO "members" VALUES('405669852',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798943234624,3,NULL);
CREATE TABLE nights (
	room VARCHAR(9) NOT NULL, 
	number INTEGER NOT NULL, 
	began_at BIGINT NOT NULL, 
	champions TEXT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "nights" VALUES('328753472',1,1798943221477,'','{"number":1,"began_at":1798943221477,"last_at":1798943222232,"planned_for":null,"programme":null,"matches":2,"shares":{"1":{"points":{"1":67,"2":100},"counts":{"cheese-thief lies":5,"cheese-thief liar":3,"cheese-thief trusting":2,"cheese-thief detective":2,"cheese-thief unlucky":5,"lady-and-tiger weaver":1,"lady-and-tiger sly":2,"lady-and-tiger exposed":4},"best":[100,1,2]},"2":{"points":{"1":100,"2":0},"counts":{"cheese-thief lies":1,"cheese-thief trusting":4,"cheese-thief detective":4,"cheese-thief unlucky":2,"lady-and-tiger weaver":1,"lady-and-tiger sly":3,"lady-and-tiger exposed":4},"best":[100,1,4]},"3":{"points":{"1":33},"counts":{"cheese-thief lies":1,"cheese-thief liar":1,"cheese-thief trusting":1,"cheese-thief detective":1,"cheese-thief unlucky":2},"best":[33,3,4]},"4":{"points":{"1":0},"counts":{"cheese-thief trusting":1,"cheese-thief unlucky":2},"best":[0,4,4]}},"moment":{"room":"328753472","match":1,"game":"cheese-thief","highlight":{"kind":"knockout","seat":0,"others":[2],"when":4,"count":0},"seats":[1,2,3,4]},"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0}');
INSERT INTO "nights" VALUES('855003853',1,1798943222358,'','{"number":1,"began_at":1798943222358,"last_at":1798943222358,"planned_for":null,"programme":null,"matches":0,"shares":{},"moment":null,"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0}');
INSERT INTO "nights" VALUES('342798421',1,1798943229077,'','{"number":1,"began_at":1798943229077,"last_at":1798943229263,"planned_for":null,"programme":null,"matches":1,"shares":{"1":{"points":{"1":0},"counts":{"cheese-thief unlucky":1},"best":[0,3,3]}},"moment":{"room":"342798421","match":1,"game":"cheese-thief","highlight":{"kind":"ambush","seat":0,"others":[0],"when":1,"count":0},"seats":[1,{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}]},"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0}');
INSERT INTO "nights" VALUES('274547122',1,1798943229320,'','{"number":1,"began_at":1798943229320,"last_at":1798943229320,"planned_for":null,"programme":null,"matches":0,"shares":{},"moment":null,"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0}');
INSERT INTO "nights" VALUES('677077717',1,1798943229462,'3 7','{"number":1,"began_at":1798943229462,"last_at":1798943229606,"planned_for":null,"programme":null,"matches":2,"shares":{"6":{"points":{"1":33},"counts":{"cheese-thief unlucky":2},"best":[33,2,4]},"2":{"points":{"1":33},"counts":{"cheese-thief unlucky":2},"best":[33,2,4]},"3":{"points":{"1":100},"counts":{},"best":[100,1,4]},"1":{"points":{"1":33},"counts":{"cheese-thief unlucky":2},"best":[33,2,4]},"5":{"points":{"2":50},"counts":{"cheese-thief unlucky":1},"best":[50,2,3]},"4":{"points":{"2":0},"counts":{"cheese-thief unlucky":2},"best":[0,3,3]},"7":{"points":{"2":100},"counts":{},"best":[100,1,3]}},"moment":{"room":"526667017","match":1,"game":"cheese-thief","highlight":{"kind":"ambush","seat":0,"others":[0,1,3],"when":3,"count":0},"seats":[6,2,3,1]},"ended_at":1798943229612,"places":{"3":1,"7":1,"5":3,"2":4,"6":4,"1":4,"4":7},"unranked":[],"champions":[3,7],"podium_at":1798943229612,"encore":{"number":1,"began_at":1798943229628,"last_at":1798943229628,"planned_for":null,"programme":null,"matches":0,"shares":{},"moment":null,"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0},"encore_matches":0}');
INSERT INTO "nights" VALUES('554377624',1,1798943229822,'','{"number":1,"began_at":1798943229822,"last_at":1798943232980,"planned_for":null,"programme":{"began_at":1798943229822,"rounds":[{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}}],"final":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"break_ms":3000,"since":1798943232980,"last_round":2,"ends_at":null,"is_cut_short":false,"round":2,"running":["804349824"],"next_at":null,"is_held":false,"is_over":false,"entrants":[1,2,3,4],"scored":[{"round":{"night":1798943229822,"number":1,"is_final":false},"members":[3,2,1,4],"places":[1,2,2,2],"points":[100,33,33,33]},{"round":{"night":1798943229822,"number":2,"is_final":false},"members":[4,3],"places":[1,1],"points":[50,50]}],"rounds_took":[87],"breaks_took":[3000],"guesses":{"5":[1,0]},"out":[4,5],"absent":[]},"matches":2,"shares":{"3":{"points":{"1":100,"2":50},"counts":{},"best":[100,1,4]},"2":{"points":{"1":33},"counts":{"cheese-thief unlucky":2},"best":[33,2,4]},"1":{"points":{"1":33},"counts":{"cheese-thief unlucky":2},"best":[33,2,4]},"4":{"points":{"1":33,"2":50},"counts":{"cheese-thief unlucky":2,"lady-and-tiger sly":1},"best":[50,1,2]}},"moment":{"room":"100986924","match":1,"game":"cheese-thief","highlight":{"kind":"ambush","seat":1,"others":[1,2,3],"when":3,"count":0},"seats":[3,2,1,4]},"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0}');
INSERT INTO "nights" VALUES('175619391',1,1798943233083,'','{"number":1,"began_at":1798943233083,"last_at":1798943233219,"planned_for":null,"programme":null,"matches":1,"shares":{"1":{"points":{"1":0},"counts":{"cheese-party detective":2},"best":[0,4,4]},"2":{"points":{"1":33},"counts":{"cheese-party liar":2,"cheese-party detective":1},"best":[33,3,4]},"3":{"points":{"1":100},"counts":{"cheese-party detective":3,"cheese-party doubted":1},"best":[100,1,4]},"4":{"points":{"1":67},"counts":{"cheese-party detective":2,"cheese-party doubted":1},"best":[67,2,4]}},"moment":{"room":"175619391","match":1,"game":"cheese-party","highlight":{"kind":"lie_on_cheese","seat":1,"others":[0,3],"when":4,"count":3},"seats":[1,2,3,4]},"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0}');
INSERT INTO "nights" VALUES('121295872',1,1798943233321,'','{"number":1,"began_at":1798943233321,"last_at":1798943233420,"planned_for":null,"programme":null,"matches":1,"shares":{"1":{"points":{"1":50},"counts":{"cheese-thief unlucky":2},"best":[50,3,5]},"2":{"points":{"1":25},"counts":{"cheese-thief unlucky":2},"best":[25,4,5]},"3":{"points":{"1":100},"counts":{"cheese-thief unlucky":1},"best":[100,1,5]},"4":{"points":{"1":0},"counts":{"cheese-thief unlucky":2},"best":[0,5,5]},"5":{"points":{"1":75},"counts":{"cheese-thief unlucky":2},"best":[75,2,5]}},"moment":{"room":"121295872","match":1,"game":"cheese-thief","highlight":{"kind":"ambush","seat":0,"others":[0,1,3],"when":1,"count":0},"seats":[1,2,3,4,5]},"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0}');
CREATE TABLE notes (
	name VARCHAR(96) NOT NULL, 
	at BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "notes" VALUES('probe',1798943228920,'4b2f49b1b2e82e6d0900ff71be9896391806e46f93cf65740c943d644903ce300bb5d1e92880a6f665eb512c4e1890d8834022e0b0135003cc87afa1872485089dbae465d1267394485263e9293ed9de6876d292c2ff800bba4cc235c2172639dba251f48d61f72b407b3768fbb296499cc00cba00191d237fa3460a7a259151dec36b28ef90139488ccecd7fa7ed967367f71b777103055a859de37fc20515bc6716c192d583857eca2ff174fab7535ec531c7a5a3fca65fa428063f0fdcaa321435fee44a0e026f4437f2b551a3fc36683a4ca6f6708ea2866d24dd39aef673bbb625e5a7f1c415f3b69a6cc7276aaaa7ab38e70749f9f3b7c0a938cad2894bfc79fc201490bf5300eb9959c56f5d15309342eef9a5490c5ea948a2554ba86ec110dc28c4d44a4abdab6c937b17b25d9b3722093129b3cd98f09d48ab866bd33030043ebac2bc6432083ece9b3cc8952fa6e0afe1ada68349cb336f63ccae6be290e7e9b8e65c32ad7cbb711d17ee920e40b2bd3cb61484dc835e89ac5a20d6814e4c0faa583398ccb20a29a8ac3ecc3d5d05725ab6b599d07612579b022dd5153532feb1a8ef1094c1f106045a28512bae1cd314fc9a60cc8ead704750d47aff0c31ed44d5d81cf961c1c1583e51b0dde319c816a4ae3b43141282abebb9e7d9790d9c42e29666233c666fb18b5e545928c3409c23ed991756e8bea1acd57e5bcd7b7e8f3aea03ee662926e31562d58d8e2d359d953b3232b86a56a197fe8b0758a0c2b505d69603e34df19218c5920de9fe116fd932c91444d00c105ffa5125304923253b4db3f4e6e790df02b44fb333b0e4a88ad84f4bb43d1c8d2c9d8a1188f586d1fb981f3c7ad9aed8b842394be39a5dc4d0cc1b3cf34999a92aa8f64ddacf042224f5f233abbf8024d5bed0c7aab2dce42e63580239cf3f2416544f135d261c3e99d3a4788e2d99c9eccd7ef942b448939094b5709962b365183285338c878d505825eeecc541c8e0e97fd6a3e57ed0c068cc63aca027c8aeb347b2a6ca6d6464bc12f20fbbc519da351a8b91464fb00fb4499012122ceda27b78c702ec1067218d0a4c8bb15118b88524253bf212d82b6db322ced6a4be2bec6711d3727be3595040239492fea054f673df6349cee0e8b73aea342367d2a2fbc74c6521ce4d379c631d75f56e2c030b828cfbe350fd76103a9e95f6390433610ab7e8eb1b25a9733c91a150113feb0ae862faddf0b98e89524d68bbb0704cfa6649419ca94960fd9f130e61cababbedc7c1651f28d4c99a712d4cef6166c38cc92f38a4750bbfdf9031f3996c3b2efd9bc80598b95fff8cdcc4a0b4a6e7ea04780faa62a3855e6c1bc39a6cf030e83bbe98a7699e6200aa8caa6ae62c92e4b0dd287314bde4a33894cae1fd6421bdebdd11b16c44e3173ecd0f3871224e1d01495787660f0bc5464a9e9270d291675556579bd6a4c9c01dc9a07e28779f966178a39a94de82a68a668767d1bf75656402900d537a97cfe9a984bae2c5522abf9f2539aaf05f975a88e6fd2a7b092a771d578c6ef1cc828b6ad671aff59c762a2667650a53f5ed05190147e0d2df19b2d3b2699f95461e6af2edaa6b34157e49c8373f65cbc326c595bb0a9741acf165e41bc365ed9d82674c11d5b51f6e7a5e2880a684bc4c7cce7951bcb95acf8ab64e436e60382da17166c59444e13439bf93be2247a838a096234619da014ec09da897484d3511704b568b1f82610af11d4fcf5b2e421322242d0f4408149630a64a28de79be01e1c8af3d0529636d0a6e69be1ad3056e4584b825491a314c9a782d6576f0dd3621e4b00b71bfd79b49f4e8c44b431d8a1e6ca911cb2978532aef1aa9ca785ca00441fd640237f088e1687d3df54803ac38f4c168ad20f42cba28959a1a4a4b430c4a0ee7cbd23463436e9f2b82995ee29c57f342325a6b8e1f2ac2024ed63efa15cee311e85fc05f50af9ea6467c28c87afad95e797d9a6d654a18539150b287965c4305f4f9376090b0b7cdb415a48e81bf1c3ccffbc02ef6e728e54513137b6dd7939a902051a895cbfc92c4323dd8fb1b7bb188340fba34a89623efaba872189dd4637505bc43656fe89d356eb8fdd5c04a82e86da6df0d52f40b82abc64b9b594bd5b628bd83c4426b571116bffa7acb40b249a174cfc078a01df0b3265603e0f8def877b325075e6bf31a0278e5350d57155c9417b6323b69334b913b3ec1ec170e44c9a7501734c550bdad750b462ebb3678806e9d26d912db5c516a2331f963ad8a2d329dfd27b7811919974777f098f5f942da2fb259903418d9fe1e2c7779e36189e60f25c93a186b90928d69af9faaaf318a9617677d95dd2a30172c88b3a98b3b3c4e7c610d579449c52d8c95968f8572c04164c68e2ccfef150e74d5def98172e7546f2a7705cee01f7f8274004a302caaff6195dcbf74d009d2be151f4931296b3466a1010d64c93a571a6aa7619712d1b36810fd29f7a5e5650ed46e3878a20455b8f09a2059d864cc16a48aa206b23fa5b116a432020077b0fa06395598b01b7b08016d5551093ee1fee6bd2751602980238a9f60b61333ed94125f84530b21b92c89276532939ed7b9d30da66d593166b14a35750285229d1c72137196cdcfa2b66ffa7e9a018cf44c64be5878986220e597281d7b335361c114d930d4c34bf3c39d59ada06f8cdd4d90b2647c84b1272aabf022219c2d2476f8a393cadfc96725d543b8078451da4fe6e82041f3a800952eeb12f6734238dfe68688c30082984e13db1677fdd85fa565838dcf3299f0b3a0e662b198d21052ff39587b3ec17a788f1da8deb95e21937fb57bbb0bdda0c043c905410160324f087814b0724513fc2cb62223ec175962f57bf9e723d5272e21e2a85e2d8f3ebd6de50ea7cfe2175f62e1eb8df58dcbdd2260dce88568846ce8f36926c20c2a8065582f81a9c539fdb6d76c2b280e06f80c5793b78698a40097174b08a06100040060fb8f4e2c6fd25d399387950d1b5f1774fdc01ee551812e616204c89a17c5a7ffa74c6c2fe23ac79d4754c7d8c388a1e5619ba4cc83908e47dbd3f2007f8b7bf89bcef173475b1f9d294dc15a5a17de6769e92d9f1a1b5f4b7e5668d4cbd9f510643f0eba11b064f1fa59953231f8d11fcc7f6c4ccee64a1d799b1305a57468d8d9e6b0b9e92c84d205fc87bc1dcf905d0804e55cf99128c36a2d22c85c1da9e10b0a6528dbb79f891d8b8b3418abe3d4045a74481e301a6c5af650417479cbe2253b6586a99fa8b976eaaf65e065596a93afb377db69e87c379ff7796d076b9aab0edcbc46023bb05b379298d2565d86e8c61a91277e04a58ec97a060834efb7bbae6c7ad47b49953ff686872f555d0497e99afbd193f870ddc288a4103f08771a28515c061c52d8716c12a1dadb59edd796ccbfd38f32d1d9a99cec2ba3eab8e08f12cedaf2f1a04d316dd5fc0fc09281cbddfcecad1252d6df4deef3fa2cbfc563e9c6cc98e64cb29e3408cdea1fc3db8e77888f936d2fbc2858d010efcc5590f2ebb2eeb4268e55c206dcb445fc244d073af0906166a9617378473d01a5b67daa6da6fbc89fc2c0766371004daa4479b3da570421e423de7eafe9d6ebcf4c971a67ccad82f8bad97c8885c3f85a3ab4bf0d52d96247b5fb8684d8529d4223885fe9f0ba180bcdb75b23fd467bf3ada980944294e8f1eb5f912926e096a96c0588bd3bd73e6dbb631fc345e9591ed71aaa85c2caa5289e51fb72a1b1d3e76e67bc46c2c7930cfc4a24c3a725306057bf81655ad7b90c11196eb8cec5847e6e616489d2b04a4570d71e8117008131d970655c87aaafc3cdd7b8a96e0b741abd96a15eebc005ad0e4ce3ba4dd192564d0f2cbfd55ac4a477c582e6d247ffbfed02a9fd220abf30af92c95c7ef6f54ad06085ecfc5ca633dae9c345eae3afcf99551ef1bbaeaed129937a19438c4ed01ff3aeab01de0bf7e2a83e40eebf0b3f6a4d739dfb57c7fb6cd6bde0f66c776f86e3460039d7260fd34aca7bb25060a599988b5f574bb5367ad250572c4018a53ce16197cfd179abccbb8bf867c32b7a08a74467ac170a92848379b8ece5338c07f78aa723eb0c583fa098ca1be4031971d2c652cc44a5a1bbd2601da0a643bf5f08c0356779c59e416b0c9445511b4b6fae56cc38b7832d036afe248e66011efb96c4c6c7f78da9ba3c3abfa95086cf9369beb95970fb771b724edb83b8087050bcd4ca8f1c226e87a890cc6408ad5dca6cffaeacb58b357459cc4cd68bc143daedfb6f403f31cb2482b651ed2df1fa2b2eb046110f8132ece7053a8afe506dd7dfc69560579f76fe749fa2564ae1acc9f8976aa5a4070d1bf53dbb1887f0259a491af509f59d8f97f2612762217a595f8a91cc5e7403679810505d51ee49f0195be7e3a72517b2ef6d5be405c7ff2650517689f9ebee7f6627c7e2b98ef3a3446a0713b4bf1f3b9db3da358449ec9acc5277a75051ada2ed368740a95bdfd929b9bcbe239e1dedc481e56e233d28b4ac758f6ed095d8093af48edfc83777d11d1c6499adacb4d589c7932ffbc966604d7b62da5f94e11fa140ef7c5f2faa8e30cd0c440f27ceeb6299111c0d9476ee873b630b1fd4f6e8ffce97003fdda7f5832cabf5d452c64d00f73dd593d587595aa6507b39011d823301378dec51039781ac4f8bf4f72704ca1e3e5a3a3ca353d99d44e6e3029a0173d43720272e98bc2cf141790d4725733431bd2dc87c67d2da09f31bd3e54ee5248a4dc37f1e37f057e94bf29b3409fded781d6fcd1696af333903e54ca60822398dc6b9a5be3fe782daa325f975b2cd41353aecd9693d894b4ef33abc7b7cec07b070e5f54e9a92d6ed188e63b8e40f390be040f72a3f2c4b4ac9be701029f474a15508bd117876f4d9a0284f4da39804e3e2cd83b2c806f86651ab164b936af83ce72b910785cb057c25a5efc8018504108422a9a25eb45a20d9fc8a35927e2abc3beed416d1cd4fc1c7a670aa58424e223dcf8c648025f8f15f7f59aaa11944a410db382a372e320e5bf3ddc681fa3caa0e1ebf4ddd74f66973cb282ff2d08928c479efd09051f7962629a6af1d3fe1169e67cf6b59106dc665e041cb30208e677a579a184a5028e6882eb24b29d946ee58123eff522851829abd92ee1c2603a893931fdb26bfb5a4b6029326dd05f60352cccea83f706bc4a85c730c0bbce28419923f76c5695d2ee1174b984eb2b383be70a4d07d8aa6b273fc1d4263e1d53e4446ff52b8a19da1302c8872d44795348accc3609442483be978d62e9026bb7c1e315fa6133c42e18ea61aebd7732db65fc7b008067d263ffa2b6e0027431032861703e7ad6cdd3bab1c22c397eab14aee066f149ec29b4e3a3f3febd04273f497aef999c07fbf0656985ff92732aab6f55c23d76f4478a812b50727279668c5dcce25c5437657afad9115706132291f8a607e374c558a9a12ecee93a71a10df9ee9e94ef18c4ff6f12e701c8c080d19b25724ca32bc275629492e1ac123a3865f93ab8d8da0c2fec4cfd77e0ed65fa03d7c7a26fc976cf7eea4037684df0d534b46517f2d50559b59608c926faadd3285ac995ba3fd8484641fed27ce1b27571eebc86a4987b46056c5919fb0a72857f41dec3e3ce1833471a92b63626ccaab063240b8f1d0f61f39e391bb4aa1454cade10603323a5248592174907a10907a2a95b6f6431c4947e1423ddea64878bac9deb83d043910745aab0912ad4c2cef4b73fd14f8700cbfe67ae1f9aa0c63481f59a264d6353d9774374a1c078776b898f2e23655eb8a29da860149a8428ff2899c349d3a9dd772d56d49ae7a95e3a39d10156cf00ce1845ca3de577b0f2f96f3ae0be9cb1ac314f8cfa4bb3a85e0c099f81eae5207d799592720c0a034d626c6582e53387d563861a9b04dee5f15b0cef7f53dca016418926660b3ae2005b0ea73bc43813c083ca26f130574e3d4f54bd73b9af200e3a7cb96e998ebfbde994929a35d7c7eb61793dd4a7199dac4fe7307361947c9ef31e06e5722436950c9b39396a4457b7d946c351be136c277095960578f868bdda465dccd0b87447b72f5941876cf572fd3add1ca8bc792b9c3bff3b2d8cf32c46ae1d6960279d26af7f4b98434637875bdf2cb8082a052ecae6f27518ae96dca9b94379ddd56a2f9bcb1b85ddcde20cd57db9e6131868ac71c2da9eb7061663be77429b9841ef44260e4a78321b5bfd64607283d455020c86296e934b6d95899470eaf8bd25dce500fd0e8da8a7664d1ed62f2ee9679d9eff8349847f9446264c7015b64bb38999f0635a2686ec9060aa08774e19efd38d9b22cb929b6ef4a6be35c50b17347525a434f578b2583fa4901e30ad96965d58d1b2f5e9f8cec183c9b6b0ddf97f2f731bcd12e49497683a9ad2028cb48cf6480d7a5d0772ab3313158445597bb41760c9923ce94cdd530d886241487b4e61f99e1ae23ba99b3a093c1508b057304f9edbddea020c0ecd449ea788f6f36610a9cd6b3a29ca96c23ea57aa857e26c2040d0ec7c1a0dba8e9c07a03dbed404a28805550f4501e54f48c2a3622d9439873f4122a27e8e338d8572f1b3b99da34f5805a9486cb3a634e26254865351f5f1877322e6f2ae4876e72f67c8df59af6ddd99138f73bcefbab9c54b8e0d19706ab75824ee0cc1afdccff198f99a89942bc4fda47c62fcd16ad0706e4b325c036ef0f8e75f4b27ed8b1be6842d41c1b89922342f1bab23b4b0c512dde32032c4fa8840cf522d0d6afc2b6058fff7ace08688e9d75651a06e04257acd3791e87a9bfad07d89924e9c37758f5ba66fe4fd299f890e79809431a18b60eaf69072992a2d983be964a09ecd09a1b3a21815c919df18361ed1f9c93317618e0b1f93aa5007c38f4695488fc4fe2fcf2f8e6e99a74cf1eb6148d6c983ba32099cdf2d7156ce3ad10a644a2b300689520c6c569f47cb31dec5c2b37b098ad7e496784910bd373c03596856700ba7760ebd50118b7fded6d6284d74f359e1f010d2f9c50f585a78e35ce175943a9b409cc356cfc9a104198c9fdce673e0d5d31b034a8ac345b0ed20c014c95be447853508a5e4b5e7bfa85164a8b2f006407f8c2406df0f455b261da1a190728fc612128c589775cd098d9b67b4bf8afdd956a65783ece6d375ad4f88ac64277a650eb81ea75c1276a489646187908539c9a11bdca55c9743ea8e797433ac4ed19d1b2e27fe82909e8ed7ae774bf81ead1969aded6526b7fad03955618b37ea76a8a3e71776cbd78068644d02e5d621f52c112c4be8fbcb78512d0bb07d12914e1af5834c88ea3ad58890362bdaa08490b7783810c6e076e83e409db04485a16fcc60796a7b5ed728c70fb421ab00b8433e0dac87fa4debbb9466ccbc945510f12fdaf18d364c258cd5419930bc2a8fea5e9bfccd8954e1ec8ba84dee8d6c827a2806855549442f86d4dc280e14596284b79315585e145a32c81f2310e4be62959c5a674fff90824f0470be930ed8409a41e5f46e74410371936fd459ecdbf86ea1c951e2d093d43547099d7625c1c570c2413559eea6ef2da8a17bcf2483ac95d683ad5ad10e0c4d76092ea604cd9774fad9608f4aec5240f0449dc73f8bd7b5e2c1c99e713f90224e44b1f511cecef8924539b40862c60bcabb07120253a04c0f6515746b4baaf357c60df04859e27a2e0022192083f0cba0b4f40fac8c91679127fd009473dad19ce7b3e476de3694707cafe24a20f0410b0a84cb1922b7cea933e658bec7b260c48879f805d43e2c6acf80cd9d31264ae45e43b919e7466878a3d76eeecf0610fb6c6915c73a99cb02241248c65272371db4efdb638e932042562c49f1a8c237b274e5f309642c9c749dbb097f58f6b1da9ca329091c986b849d7035201c7327361b39c605c5020e25080d7af4232d93895d69b74770268b274ad11ca7ad04116d09fc0a0bab46a8e92aa15339350851c9168142349f8e464813f3aae8c424c4f881f7e1da7dff1d445ebce8101e429b2051d98aa2d2af4107517b76dd88d2ba80416e9e15c8dfd6e9e7d6d28b59a9d2d8e6f0ef6d6623e3fb25d0adbeecb671e55512b6e24bbcd4e83bb115e38276f4a9c690a33e82fb050575e0ecb16b77daff98673aa9be88ebd76d4396d38231cdbc4e5afec0d15ff13459fd6b6c86cb382584484bfac68a0cba985949faec1e2ff75887a31317357f15edb13b5fd282bd2308eb3ab45296ec65e7a7e11c7c8c97561c1f8630147d99ca6f3163fd6a05f80a0af5797e926b156c410a2ea31246e141a3cf4a9e5b53a68ae67fe70025a0baed746a808914c58f979c141a832facfdbe14f8a7186a1a043c7f5b9298a6a2727f2c73a2d1578bc675deb14ba1053a8b15d26dbb0c637c5e2e1a7c1ae7287a0f019493dbe6486ac96e9d658b2f7ebcf15ce3fe845aa5412a0e380ad1afb7f2c35af133fcfc476a15c42616a85c4a6fd65c9f5f2969c5e95dfc8753c8efe3d4a5aa965cc4b620b0b0029843acc7a59d1f06c5f459ed1763cd7e55a507bb1c32e28cbfa8ae10ee5893e1927164e8888ec8e3f9144ddb34a8c100440ddaef04ead69c6c97e02503d3b2942e5252f5035e3a5b33b0fa596ca69f070cba32cf68a4f810b84ff21a052a510e167e18c619096c7d282e51964b88fea8b675d8ebf31e3dc8c3ae5971da8de65a187217bbecc73395b61e9758e17b6599374079920d8e0b324f34269718fd7342daffd8e676653405a95ae7b13f112170fe629134ab518911377cd6a4b9f0620d633f6bb1e7a27f7547abc36fb8009afd49114779801a64148e55407076aaba0fddb62a68f3d1fc42815db715658757aef5ee471072d5b02e782b13a2b9cb45e5d2b2d301c4d2d0d7aaac29c4ab8fdd376fdc2659e37cce44101e0a802e59da7cdda23c5fc65880fee48628e2b0face6c5883d3a0e3e219af9e20b077ea45280fce3e3e1555d4d3e244d524213f626c7e5bbaddc660881efaba18406dde42a8b3dfa091d6c4aa1eb4ef7db76702257f6ed03386a26bf617a05099a9c37fc24501caaf6338ffee51711c2a7dd96290872531fe3d17fadc77221cbc570f9e165974ae424862fbd59c0c2eb80fc064456b6628e7184c1173d7ffda2e3f1586f99e540abc3fa9b1e0cea07bc15afad8218af671c4869b96e3c8e7a8a8701048e323ff36d6b73d3f3af6a8c2f9445f12aeb437d9b5be12cb0fae13ed173b26e41ef3c84ee9e1cef119d0499de67e38914da418dba094d738c493762ba638d892f0d939f53e89e10422cb8690bcdebc84e8670769f400d1a8f8cd4096388c3d8bab5a0bae413b4745a6787d222235f81ba91a7c06e6cc5a864f40023e7d005fa3f589fe113722056c2082f0ebab179c90f4133da4ad339fb9882f4f9cfba87f74171ae6e12160a94e730c75999e322dacc5bcdd6ddfdf7f450ce328d9c2d49e1872c4f831b7992608d5b31cf4a9b5c3a29b074d8d11d300595acda46d15758ccf5edc7a3f0ecdbbaebfd3a71cd5efb32224d59bbe121e701d9361d0806f203c43a3d088135b4a1acbc5f012562f7f0bc3a63163c573c203d2fd33fafecc25efdfef4ecc6b44723a08fb37b2ba8de49d16126339335f59630bb40e6d496ff9d5e78d0f4ca7d48f9bd4971ba28b7f303533eeb35540ed62497f9b156cf83ed23ec71aa063a3a0f9e0d0ad61ed7685559a6824df63a7d62607a4347e77117e3a667a7ef9f919344aead87dcc9f8636f4684c63a5d32e8b9dc54214de01e5b7631e29d44e6d4e45108bad8ae64ba3b46282043505e8f1238f3ed9b91000e795b1e85ab6447f3b2587535e92a6368d9d133f947074cc10b1057b96f618483176f2eae3ea7a05e33daecc52965fa638ccae09ef2393af3af3c4134f0f88c551741487a01968b6e9c6ba24ac5a351b1f67fe52b83ebdb7a0ad0beb08bbf86a58cab1b809a95006d5c8a4c442035b99cd59bd3c5f024d564b522e44ff2d00215422b3bb5bd5e4d09ca05eb8eba76b537723908e0b6ff93899ddc6e4916365fa9cb4c1ed727889782fa8a7423d01e19ad3059d607a5ca97cf814d4ad69b817f7e0b60221474d6389722765c3f897b4d0668b07cd75348dbafff1cf5227add979c223bdb6bd05af532afbb9a1053beaaca7703b5929078392c25859f7e3dc7d8cc39038b203bba51e426ea9026a268aaef7a59412d7cc728210cf06a94bf6a58c152a3a4711a6edabe4a7a205a9268dffefe0404f6a194859fdad894939307012eba2d82fc4f5c6b403884330ac7dcda13db6bbbb4cad8aabcac7456823a819827161d71ef7e795e59fb991ff26880a0ed9b50a2ac72f49ae84c2133fac4218e81c283d852f613118899ef2afc220e83535d19d5fefefe2c38d369957f381b85b0967ab145551f5d680f3ffd668468884989aa63ba096003e9be9a0bb4716dffdfdf2578bad47f523abfcb16071820cda19f6f4ff01c31ce8a04837885ae87f6b408ba3c30322c6c8293a89e839795b3c8525cadb1eb745e90a44a55b4cf71b0dc68ea62223be7b9fbb9c490172ae33fdb082981a9f2716ff02c7d4b0c306613adee0a5d3a4acdf47e093a21cd78a767ec09723cb776d60f9d6ab976ae129919829116ea9391d3705db840c61f68b59c329e88ef4ede552ef12ae78c7ee1d4790aa7c54eecbefa41ea85fc30e77c5cedb9603821e727d9302af3ea350eb1e1ab9fa11232d3af415ecf34ac9c9fd47205e64a61eaceca532c297418c62a85f7b7b19011aea85590147403de30c229d284e621834648541023ec27750f4ae9df1abbb7e5221e99f633d52cf39bc9021aadfc17d533548e092265b686c5b19034b11f71a73de42f507897799afe74ee6ddc288df7d06d95d8fd3f70796c4ddf39fde3ab39ae1a795668a10a204f11a06c1240f95525e48288cbda5fa0543f3b30d4773ccaaca9e6906378c2ccd6057aab04d6c2cedad12727c0d568b6aedd7d92bc57f2b3c57446a5cd54c773a1230fa108f580e6cdca124abbaa5a6142fe635a5a14e852def67738d2bc88ddd2a8ef6d3c5b73f37cc6eddd8863a8316e5d0beafaa9ffff17f68fbabf3e884128cef3cecaf4ae79af3cdf2d072b2bfe208f4a808a5b17aec921fa15fb22b3cc1b389ede94e3091275ecbabc5e9ee37f95f05adfef134cefe918e1f7de94c42d0fbf0f65ae9cee69ac6bee4c5e2c392ea6d1be962df2dc3e948e4d765d53df54a3eb6537ddc5ff04419ecda50c7af0c202468cd13e891c53428f08a97e31efc4f46f990461ed2f6b4cb4db66addedfe7ce00c81e7ff97d8b32914fe2da09f99c83f63373c9b4898bf03e8e784b91467502ab61ddd9d981f4e42bdb528eff07bdd3c3525ceb839a02c77a897f922aa51f5c72593534b91cd63ebabcdf827260ccfe4128bdea11432495bfd9813f0fbb17013c39c1667f83b37e33a23ee6b84d8727b53a2852141e73174c1eba59f9131759c9164c7e0e50ac7b6a830fcc8121c77387e9474d9381cd01860d2eb34c5cf1739e28fc17abe03b5eead122009e7b27cf1f2fb751bdc328bafdb07bcf7d96e5f803d0617b90d48b407a6af35b02dc3fb17b639f6753586d76b2e4864f2685b6f780a7bc821d1978a6abe37e9ed9268d0fbbea3dbefa0b92432625360cfe7a468d5828f992c36c75b61694648d2201cd0498b89081f25cd7433e51f4687740189e90b7983ec0fd8a0dcd1c802fad9fabd897eeb0d0f6075d0e2b9d444fe26a7168397b461b582b3f1abd5c64751f9d13caa89404c45159f205ba7307516a1ff905f5201f030e4299a0b84eb015da89e695b00034daa8e94ad985d275af325843ffdadbdce2450b9b7f9676c044fbcfae175cc13503ece2598b7d19fb255d2e054e537bc363ec76db527dd6136c7c148bc1537e902e08ed5d363e03e82eee6cb52cf9d841b5c6426a6b2d1084e3e0d6e30d8b0ffbe47d6b3139c6b93cb6d3443d260aac430930683594cff765e7fd1ebeb4589db017565d0c56ff49c2aded860ac875e17511c6494303bae6c46e83a458e606ec14943dfb182bcb2dde2040f82bc094af81665516ccc3f6296c5dfa2ec3cba8f6fec30e3132736e4cd82efc7da4e667e450a1945c3f75d28fba3aa8403d1539351a4b39610d2cd644d8dbd7c0dc444aa5c800de3de293a0c2f532a37318b8fb4185c0f22d44b22a880b73b74eb72d17ef717e7bb0a205be2d49ba6c95475be9aeadd62ae76212f63213883f3c252f74cab33124c61ca823ad8ddb433cfae4a903376442310b2103508cc8ee041d1f71eec343116bc8168bbc4421b45a306ed17ec6d2a5bdca91ec3019aa04c04f25bcd52b96e11cf9a51b612275dd2e20f9058ed15eeb1c111665f810d75511f0ec10f15ab56a55b27ac53c0c2a1b960992823da56282ef6225a263eff433d090558d7b0af26c3ab70435418159864433d8e0550b82aca247052d1c1140399f8da1767abec6199f32b94c40a06bb0e5811d92cfad7dd90cfb1aa2e566db9925ce9077855c7a4f6fe19451e76f8a91cf78ecf34a2fd225237eba32ed3f39bf834591921ed28034d7ebb8f73f2c457749d6bd78de5e8220dba9367ae1bc9ef8949bbafd73412e2892ca31e4c41c1cfabc4bbdd09c6e6c7d7dcc58f9cf886c3177daac3308eab9393cb2565fca7561edb6b8b2b011a3e22d5b5401890b0ce56ff46296c2360722254f3163eaa6a8b04ba5eb61ee3625ba107289c71eb8e572ed532ea7adb263e2b6e8a25daa922ba41e6671d8a0c9ad7bac8f2aa62f9cc585223eb907eb3bcfa889a316a77c3c790c33efa436fc7f29caa277c99d46977a58c15d39535f983e3dde0bd4b18e23a83a0a5bc8c8d521ad70aadd4f7b9d81835d8409a64393d8d041d2a159dadc6d53d4f03ae04c0d50d53bc0be72be16d4b4f634fa30ebc3ccc2139c3072394b09dd01500786e186c88edf59b70cc297fe6b9960a6ac78da06e1435d085abe38be7db397cfb3375bdc6e24cb4d01e06e25f79fe56e67a8ce9ca21dfb3013473cb272389603e35a03b3bc354d95116bfcbbe35857ae3226ae262fe6e2b5f9d911b26ed6424c1ac7e8ed128786ff3b65cc5602d518be36fe5e7d6fe6cc499ff42b32a6d3c859ea308419ea1fb1044afc9db0f39daf323aab49526fc496d7ef45ebd8b804a6f5b95d85ff9f6e001cdcc6d2200321b1c9f985a04b974c2d055a06999668eeb98418079529265b7ac91533436931ba3f017eb2d4aa8fb377cf93b0cddd74533a38c05f17373cd006570429d84c889e111099c60aa8dfe13093ce970ae234092afd71890c16cff32074dd087ebdcb4b46a301ccd0500076674ba0117fcf1dd5c65539894d638a64f268ce619ed7b4480c7d9b481de8c3b9f6fb71a77dc81b7b381f798a9ef1b23a5bdad03271435b953d6fc7dd5db39c9cda713fdb104804383d606c5a6d876847d7cd3dde3ab401312d6fdbcf5cde47b9be6b12d035913421e0e4b45fdec9ed25f5de92e33cc51578c6823682af638b91dca21f747b9e2175787ec314ee6c7cd1ad79b6549584a47f001acab910a1bf5c913ce4655502e6a329bb9492a00ede641475eec80ec9e0fd314b2c46aa37e79a602575ea7190187f2decc56ac2de60275a1fe252342aad1cfd99f6b25e33b6dbceecb19e96d74aea5c71465643782accb024c1abdbdeb43f43919803e79c04344619e2f2d9e0b2222f3a5001ebef78b7b6486d6e91734c1c6378cd8978b59ef7bc16414d83b0ac86bdd3cda2f2e47a2a564442c704f96226cc4b0681292d767a1d1a59d454145db3585ac574716b498e6995e15c03cb212941ea993461f3c552a35c55db3c6c645d4c8c7411a90a4eada3bd5e0fd6083cd6438b64432d7eeba79c88a51fa39e3d3645199e61bc16d092ce1715f89b207a3deb4368e38985c31d0b3e7e3d164c4890a8f5caa514f111f257dc276b7635f1989ddfb165f751519ead837742ec3281e8d9e4b661c376cf27ce83cd60f2666f3adb8cfb888320bbacad16ef6b7a5a0ff41ad0787eb012ee93e1b644d361b56ddc947dc14586aba9730ec2bb1feab8782aa01e403d4eaace97fef48905ae9b2189df13caaec013d3544c4947cc69a88907670fc273ead0ddff1811a694f8328550eda0f86fc8254b5b31b939573f1286c0d285d330064215ede59fd152a2e989efd2e2c8898db0caae89e7739034842c897003631d995d532abfbcccfe3a3881fffedc471a74f5a8bc5355c59c1c34bb375410c022811f7cf252065d09a67a260d100b33c4573652165b40399e8a3dd32df61d6a0d0b5bcbe9bc7dedc93072c812581a8a7cb3b5136081aa321e1a64deedcda37f161d4c265001d6474ff8cc2038842c79db4052230ca5a3fe61ee835f6c31ed870a5d0a255819d858436e5d6266a55d42d4dd645ef742a61b7466e90d4768f4cab79e732e92a9e06a9a34417eae9172e54c4f506265172f0a06a3aa39a998f85c9f5c8c19e311ce5d633c9d806bef36516c031a4a115e968215b091b7532ed1c955ef3aa9950ca15a89f982e3e006c5df6b1d47197db1b9155f20d70f4d3027e02a46ef69efd23eaefa8bbafcf2966b7aac60aac391a7923ad7511facfd5067c24a0a796a46a7ee24515e76bf8906bc2dd511ee13adae37a2a3477043528dec62d9b94b3b9bf1118a6be780d4576faa9164479f8ef610e10b3c3518aef18995b03523f4c130ef762dbe4e2ef9a1c0d8fb1b53465bb054a630b45843d084620b2a0c2f70f984204dcfd27647f4907bf2b767c9a33986f03f3e5211f28801adecc8dfefeb0e962797d8898b9950e7768d6e875c1804fce1c5d110d17e18c03e353f916a2109eaf5adc28b5b0872822081ef0c96ba7f2cdddd6211c8c7c6f3df0d418b118e107f6623ce29c471f8c3b509869ebeaed45cc7383bb6e861b2f143fe613be53d08409add1a0eded49c31bd8d33f9c728ca334729cb2ea71b2fffe1c77e5f51b4e36129eab477a4ef4b99f3023713704beac89d42c1057def6f8d1481507109fc69c195a57176278ef684794d91dddfefc3fc26e37b86018e9dedae64d0ac3c3a1234fcad3632e252ceb5a3b4c6756887555c8143a23bb89a2b99a80933af8573af9089aeb55c8289e81ede2125487d04d56afa85ca3acbb3d1f0cd35f981b1d51e973645a3aa15cafe40b418b623a39dcd9bcb79fb4e5a021b3b6c9add36f2dbbf0ba379779c94779e25d341affafc54338d7979d9d80a5b1f9d12e60c8cd9f1e324e32ed4647ff49dbc86e1c9d2a885117f8ccccb5d068c5a0be320a2838c6e134ca2a0ae9b755eed16242b01c41b5d4152ae6217efbdce27a26e37eeaaac4a8911ac769b134c85b91d651e615345bcda8a26784a2213671d91fdbb5d38a3679ab0514964d98288bada672e0bb2021649a131063854205cba65e2719bc5c92edaa0896605b622a6c9842fd6fc6af916c6bbae1bf48aa72dc96ebd83d31544ae7ad44ddded1bfa80d0afd56482eaeece39baa7e981f5a78c20be18e876a26ae7641f429cb0fb7fe408ac68db3706cacdd600d3150638dc747fdcc8ca5b62bf0dfd90ac262ef207f6d3180fdad44b512b4fce3be7755a6cb912d6e1a789ef7f11583b3ae42bf091ea597bd991a91aaa5e6d24d7acfb47bb705368e1ada900ce9be1936ac5d583e8eedc98f03a8c7d43b123031df0a8b915c2b667e6ebf9c4eaf613bcbff1481f7163588f68f4d1b07334be16570ad3a92e10790357c332849fc9e87f40daf1ba7dfb646df2a9104878d422c44b3e6d16e87c883316ed4967108d205076fc98ea243b022514e527a91d57ee84a8e18d9d336e18205e4683b02e5fa18af467c4d384123d4242a1e54f3c1acd6059da75bc4f9bc128407df55d1ea3882c8b4c8a7672fd1b7da95a6008460bf845a7bfcfb5e2694062320b325f9f4df2ec3d0914cbe3c074033f4a886e2aca5cf05b6deaeb688cceaeaa732e972b4576ef0e67da32b3e7d4e117d7db6733c872a22333db8ab6af9f10ee911258fb14a2a504be43f2e2434cc8fc362bb068dbb13c776c744932e063d59e93edcabec35c2ec9c84c321906ece960a6d0dc387d7effad2d1e4810d3630ef5caf922278d9d47b1bedf8264fcede8e6a2583786d68befdd38a7c0a00f591f5b6f340cdb9fafbf32d55b697041383db31565cdb3220801d4313f96d9cf6ea256150b153f35ecce12920028f6cae6210c5754db9bcfad30cb19849420f569608fef3c151c69159a98115c322212d595dca88c6c9b6f580ef3b6f9cb24657da4edf66d7019629da035a60819c3a7ddd37e2a9c171b4e1193d3636222ca57f771cf1bf61492609e5e89f1eb0c55fc60f845fee950773ac751a9b65130e39c0c2b799cf1bc2fb6bae65c1c1b7e67d94a2f2b1c05f22b694aba97acdcb3545c174e321067378bde07238d0b33251151c34502fe83b6bb2ef6036b0d6e018d438879ef8387081464e2f1dea11d3f87c8601e3494f7084852fbfee82315af26af1c3eb0d60addf13128827b63d4fd4ac9c1b0b879269e565af50c7647f8981fef0dc8cd66e98a0d88ed92e085da1259d399781cb1f989dfd44d06ce4e2b5de5fa0f5f6d3aed773475ca70b9dff76dd687b7e43435a4adf8a0761a1dc061bc7c53608ebff15fe7ca333850563335ddba846b2a07458325fae82c8b6dfb92a1732c4af50a611ef408a8e0a8c008c9ed1fec70aa003db6e6f24930327bdae3bfd31b9d65d836065140ef727da16f318891b5de581662267b617a9db3540cb800ab2bdd6488688fce20c9779f6e3011ed9881a076a9558aa4f255a0b0ed11774368e97b36a25d402a48b5404ad7dad9916de95702f22686b6a8639b21f0169f6ac57795d1b543824682ec2fb3e47b66c89072ed50baab36526d48d1bc253ca5fa87f1826207875dcb3e2a8471f95ce59b18ee79db299c6bf46886866c321ae5a7a0f68f6b29847d12cf8b8d521bd001b65abea98a4f0f3f0f301a6fb34005a5bfd649ddd3d300b99f38eca2b00f8d26a9023f5b25c218ae42b07c4d4b1049e064b7b2ea16543bfe9341f31316b20074d4c32d411c811fc280a9b5ada42b675ca5197f7de81275acbf8b39d05d45e68f10d5e7904e1afb32647e53d12cf7b0a4b77fffcd82d7b9087031e9560fe30d55e61d04c3e63180d33eb2f6dde2af6197d3ebc47611470039df3325bf5ba709440883258cd696ccb3ab57413447f83bd58eef7f60cfce7944a7913de4540c933ec9a663882c72718f646f2a686c78b8a3e2cbd9ecc9c8508e3d3e2fbe133675c0e958d111c9e20cce74dfdc5a14dda8358c8cdbfc3cc55cc615851b05eb76953315ca115570767c4f1e2fd2a2dfeac5b372ec453671c264eecc5c284bdea2bd43822ee533a4f871e0d57db49e0632aa2d8dd8c01d36ab1f545227f5f53054ee87cd9e2d321649fe812948deed34c1569c5c469b819d5c26e538dad6fc451ec831b21acb9e62e76d2fd44730f7e9826a710ccddb5d3bcf2c08bc90bfb2fc741a37772d549ae460f053a8d8bd179b3b99cae0b3d89763bc7ba7bb908c4c7c6f9ce6c7fb3d78f77d8cbf4b97d310aab146b57a36be5611d4ef8134caa236ee9a3199457d08331bf9de84410c2532513523337e1cb7b66650be32c69db52e08fba7fb39c59ec0339ba65ec29484963372e12bf5f1ade1fbc70ab0e5a68db1fd9521c0a5cfa4d3e685e58624bd10a8196be1a3bb090bee2e004b7869264b54d5cdf3301cb6ad226ac92267d8f545fc7a223a4f795757a7476cef6701ae206071e4e12aea8cf66c1e7eadd987bc0a7ee5b56f7dd6674692e79c36199f7a721cc04be6cc31241d056476e224adbff09c4d6c3661f2b0b15079b79d072be508a8fb18d1113ff1aaf0a4753cdc16d38522c7873ad535fff708f36fa928c76d8e9d12230ffba9c817e1d381ec3a0ef95ee516021e5a9b7fdd7372cce9fec2b9577b11d1ff8ea25c0986b379789b9fb3f7a30db948ebd8d27b35a673e0d0fc91e1e2b4af4aadd2298fcd21cf9a100c7441efc65ef6e209b51d9d343819af48a334415a8d0a9da5578ea7176cd1b7410d631951c0859ef208f87154bc8b1400909a5b165fc3a71e37e8f68c63ee3d0d43a0e6d10e42a3f7d71377987bb41e8c2e827869cb9f74b4216d05a4c7e181d64519f24212d9fca934d76bc77084516005197d1656c8c5a5c3fcc969ab5884c9c0caee71228e5c8734b0e75e9ce09c1202c9c936bc546d3e31b25d4f3d3d0df2c80af82807e1789447464a0d6ec8065dd935d437ea36f78323e37f6599014cd5693b31d742bc4d49af9627fb60bfc5f0f55bdf130e2576b64883a848e1a03bde259254695b35c13250de2c86ed552d812b3820cba6e095d5363a09ebec45a3dbc75a248facc4f7f8af77428a0d691d7f917175975dfa1b37c58cedc3243bacb1aa6a53d7f0d492918923fe4cbb75ab1eed2aa72825b654ce731b03b8a3a18d5784cee944214087cba79cdf9801116ee9562e65c5fcb5424f269bb25cf69caac2f13ee3f4004a9f2cefba8803af9445f91b5fb47b545fbc8b45bf6f0fa28368706143ba2d4859e592a76ada0e22d4d639230b2ae78f7180dabd8a20ba1bd1f14dbe6b43038216bad1c06e230a2d2bb94feee6114f2cbbd168d939b03924e940788d3bb5da719c06a6cfbe0a2ebb640e7b0bef0c3fb00d4a0ba5b5b5b727fad963808961a59af688f81484fa530ff0928285d2f5058511f0f43056099c6bdf62ef747f72a236e4a9ba0930dc4cf5d660a6205d165fb9526ad0a29857b7b95217446d5f77ea163ce15aca60c874490d925fcf90fe08aca37395c4705cd352b021e670637db739880cc90c6450d53efb147646896c16a234dd4a574e11da05b29850cb268c9efdf278343f73713b4b37cafcaba2a537f71a3edcfd3f681aaa9f27e81fc2b9edc72362b946b3bfc418b53079b7f4b7ab9152d598aeb1dbc652aeecac13ec0fd752a8e84d175c7f74ca6a5992e6eeeb16f0b162a2fd7987f2ab24287c599370ac8988ea251db5dd91458ca0d70ccc65ebbf4339a85c963c0dc0e2f3d2870def0d2426c117fcfbeeb2d14e1e8b24f83f0bc98b52a3029727c12a89050ff3bbb76904db77c2bcb07af0532acef7d3fe5b2b6fdbf5828974e5fcaad2f6c5e37d7a96dffe2aadab65960fb41f403bd57ce0efdaaf4bd6765ce7610e76345918c70ef2ae59cca95537449246a9c3d5df9046e909d42c41a6a221886e06dafbfdaac87cd3335aa8f4277ed0e1c1e071ab7e2e9d9699b527a60ee688cc9910197d3fe6297620b39637f42a32e052bef97cf315733292036a5114c636bada8c95912cc883bc75e8b5a1824c049711c3ac6060f5598dcc886b092c76d5ea6fc7cbb6ac333bcc4238fa44710c550080411241e117af5a70d33c5b4853958467519569770fd4ba6685c7b5b82a8a4196a0f5bc351195e3cca48df856e5dfc4d0c14a6c896939334e3b0b68ead016a495d9225c605b1d978f8952bcf72ad1c216e138645989f94164905523a808345a99c3b7e74f13d47b406cd22f5371f6804febc90a1c30a0698abab6be7af76f3e43e41ac1bb13d6b94ca949254166dd5da3e274d1dd21f9c2f679890b04aee8cb62861fc7e90f5ec8cc01545f5b08252207b3ec2283203c63574d8587efdc9119ab3fa4a0d8552517b7618488a6f7a8bb4ca7973058ebeac49c6ef961f5f6a327b7dadebdef33aa859f8677442de9726162e57eeba361e9961b78dbe46e3f6b746b5ed180790325242281d45fc14a0aceabd40ddc6ae77e32b3fa79972f5dfbb7952b6155650873cb6f49164b8e041dd5341d73f2c318eacd014003955368358cb29e7de77f762f68fdfe79397ebaab12ac7585c912e9e61eec8ae211b2e40d6cd4a3d17562c9b9aa15d27a19148115fbbb24e78f1e483e7e22bd42d9a99c2b70317c6f1135b7c12e82ec43c6fa6fe68f2e1c4e26f514e90b33511983b88041394e76bd728c62158421cf7e297ed92b715485a9a2d76dcdb7d5d37291b22e708f1ee3ee08e0e8da6cd44591ac07cd186b0e1bfec741bcfc67d8f458be2abf3a80125289d3ddb397f3b279ba2d2b8353006c80e2c9f1c620404ae04a19f9cf158118466dae19308b273fd72aaf35ec2d57ff9e0767a118a41437543068ef5fca67e781e0adfdc1ef4023d003e498fe326e554f5fd73e5f9e67f6d5553bd4e867f5a88da64d4adcbcbe0c8ab38d60c2ea03d4e819ec3015403cce5652819521f4d8e6922aafe58145096b0c8070cf52c0df220aa9fb4a1192ad85ad0f61c705f1d05b215cf0e5d96be3336c1e4be67153beb643922a5f59925616a0c03aa6dd84eb0300a1715ab936da59ab140420cf50c1503a574f38b8f8aa551b56b74340a8307e904c1ddf6d3ab1b2649f590acc7961d3eb1578637aad766910c7c22f3c5cd7859ea8369199cc55988d1816ef96aa2d5b2cc6ec3a7e5b082fd60b3607505e2b629fca6683544a4ea36d96e27a80ecdad6f4342d28c1702c87b35873f32ab3cdd5bcbcc74f8f01ee8de84b1094f54b6db89957fb3176b2c313560120db7a9cf848bbc49d6dbc9ec4dbad6c0fdae216cf4a63374a2526ed04f016345f65b288c0037309e4d04d8369e1938aead8187a6027ed94e29ead188f59998b0322b3a06c3b3a7494fb207f1e5bc7a9b9160177dcb21c5ab37e8b92d09b43781decd4547bcb6f16389cac2e8259b77095a817be9f04c304ebb83ddcff5e48c39d4a6facb906b847ca3576e94c3f1e467663b258838d2ca484a250ac0b9d367c05bef7aac5f5f851e1fc7c5166ca26ae18b8638d0b861b1e2d5b97d2e841c5047cf7bb47dd049d105746495b05a32d3af51d75bf4536f81747d5111878e7cc2e8d57876fb0cbae1c68c4613c38b790d98954b6118e5c48e6a83852a0e97ca061011c37c8d3cefebafd2d755b8d9ee8ec255d226cf109cf146b0371bfc34b0f97f528514aec482d74557cba5f87a4666def0b46d2abae1ac9a895e5959e5198f501ebf7f30ec5f9b73de4e88a271451e5ba8f35adb0720bbf3389f8fa7ce003ed9a02da790bdc045cfe86ff0531030ccf38cb9fa3a2e3f7e5a48d34cd4c6eec662b85c374b3c091c2d303b95ec429eada7a1e6ec646697f2d7eb7779c346840f0e70008cc519aa99b2ab675c7d7d601c5d74f4df3f7052ea52997b994353c386d9cad7d4efc7dba9251a6a92cadacc74b4bfc7ef0da0ab88739c5bf7bc6e43cf4037a16050a52bc9d96b4cc720976594ef5846b1e926260b33f109c555e1952f210943766cb0051b8f515793dbb487fc8dd98594cf035d2b6448359c03d22515a1097a8d3351da2f5e3290a9f4f1071c8e9e556bd0aa8339ceafccac2e02957a5f382846ab410af4074a19ef387fe769a4756c49507d3053ba96e1f2ae87414244485957fee4de51f0c5a07316918e790bc9be9ffc10660295983705350af5023f6db314dacf2a1d8e1c86c8642067c1e61ae0e78137ba34e0c1acc8a8c4088dcdfe6adce61c88164b3e509f146bb80bd6c0b16397c5dcbe0acc888c4eb9a0834bc6735c510eb2734e185605461d588c5f83ca84ff41da9f2bdf178738cb9f3ed50151754fc398215237f57f5d17b8c3d6198b872ee3914e86ff19afefc9914aa18fb579d6e749687d63a6c66a241759674f417a991edaa33530e0ef464d40c18425adef0612e692e31ca7b49de80e916a30da8f62cb0c0063e345ef9f7c494cc455c899e46fdf64a9bb456b248ac7a7cccaf894a28e843a4531c5d09a1599480ca8ff4d5014da1cffbe65e28bd3e840e52ba0144e286d158f9e1cc769c91f88827ca7fdb95d2be7502fd3d4e90367a3be16c469c1661adec121417eb0221917d69f482b01931ddb914672ae9d72b11540fc47835abbe205285872f19f7e98766f0e9434a431e70c265eb5bcfc1848756b7d423da7b0768e57bf56f70498e8ebda08c685096d2c34814fd4c1491d4141b6e5326bc17969fa8460154e859c708db226edfad4f2ac7384d16fc21eb2e9d48766d95c5aabf1c4a4bcbfbde768e1bf230289a75b6ebeafa4ae0deafd7dab573d496665848485aaea0b09f84db781857e23d70179a2ac952593a336b676d6b708fef5540d9c8005355c3aa3287a2d9278e436c34073ce206f1cc42ec8674355c5a0e9a0c48982ebf55bb8f2a7d1881bc5d7dca024810fb436ecd0ca7392a140037d978a4d6c15f3c193e9a7566bd111929c6fde2d79182e4a12d0af620c2a8fd8c3dcb09b9ad1987df57c5b85f8b1a02774337b69179a08ee155e01e18a58972d7f826205f52de147e84b7ee55ee5bfd4434f2a7ab21077631284b1f196b29804a641cf48eb73958ed141c5fca9c06a3497e6ca257d2648a98eb5ba34ddf7cc7b22138c3808e858f60a4538c894d2671fadfc0e73900abff7b224ec8ed737aebcee8ceeea20f899c620abfa9f8a03c8a0fe3f4e12595e0f15283cee51d6150181c34ca10ccb9de3f13a1eaa0570b1f527c57099c25b17ce5ba7162cd1e9f342c56d3e9b86430cc91937c3a78e1266df81d4abe324451e6067c5c8429941e95997cf7b58def6c69e1d4eae7f7124e88fba11bb77625ab8eb4bb93322b9639179567e197b975e083d90a8cc6c876d9ac9c5e85dbda60b4b31b57c801c5736a46a5843065350768bad3ffe9670d0a33facf71a799e9b81e4742fda4373927ac7d13312dd5b2a2cb2aa7426363c8e945f13c2a06bb8c4742b8d001e62860bc0a97c503b727310df74441e73f234cf1b6ad8c6a90b1eb1048518419100f7c16f538da5340bfa647133ae1fe952f91be5c799c1f6064189ccfb492843767f4d5657f75f75541e65218eed11979dab762e82b3535c40a5a7739668cba3486de91cb5dc560a48948f36db3165d1f81d4e87afc140d20f3f7b6d8f15855db4720dc5674930ca8efa48dc13f56815cf05e7d80af68b2e395cf8e88dbe2c5db22a94041cbd4586ea85fbdc84fc267cea3bbe189bec71a386a9584530ca3f15d1878b3f7d7f7bd0a925f3a4dcbf8f84eed6898f9e2704f74bfb22157c4991192146785d6f24eede36389bd587bb9e2a01e79e57');
CREATE TABLE outages (
	room VARCHAR(9) NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (room, ended_at)
);
INSERT INTO "outages" VALUES('',1798943220690,1798943216539);
INSERT INTO "outages" VALUES('',1798943228887,1798943225363);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('05b9c472b39ac5639babaeec30c27004');
INSERT INTO "people" VALUES('8217a82a76ba9d496bb04a79c650a295');
INSERT INTO "people" VALUES('a68938d79efa6f05b3fde7e4c2431884');
INSERT INTO "people" VALUES('eba37e908c24f0ea54020cf645158784');
INSERT INTO "people" VALUES('db5e0e5179356ed7c7844f5d3cbb872a');
INSERT INTO "people" VALUES('1dfc7ae949aed9dd9365654f38c84adc');
INSERT INTO "people" VALUES('78129b3315772ed5a75888fac0771d60');
INSERT INTO "people" VALUES('fdc63563416350f0104d73f15274cedf');
INSERT INTO "people" VALUES('fd2d5a7ef3ff69b1e6cf9afbe7b732a6');
INSERT INTO "people" VALUES('edf6f83e7a957a622d6a856d7e229957');
INSERT INTO "people" VALUES('44b0b8937a7289592482117948b2e859');
INSERT INTO "people" VALUES('16f4000026f6ae10affbd6c3703cfd00');
INSERT INTO "people" VALUES('8e9e511f7244b3cea7e7a25cd5caf956');
INSERT INTO "people" VALUES('aa1ad15cf0d400b9574422141c198139');
INSERT INTO "people" VALUES('dd3ca6f9e298c24ad5b9a533d8019c5c');
INSERT INTO "people" VALUES('2ef1bd4f18bdc33bab961027fa5d55e9');
INSERT INTO "people" VALUES('db11131ecce64e6e6da96250793605a7');
INSERT INTO "people" VALUES('d3bedd0beca0772586819807f125c93a');
INSERT INTO "people" VALUES('a2818ea5f1d3faa9fd9c73f8d3fbcfe9');
INSERT INTO "people" VALUES('ed39c78e23657da056c90be782598cef');
INSERT INTO "people" VALUES('4cc0770adfee632196e02e234957ca89');
INSERT INTO "people" VALUES('5c465e4d38dfa736f2c48c2b09ece012');
INSERT INTO "people" VALUES('1767443c1a7a1807f61be8590d144c64');
INSERT INTO "people" VALUES('3b7297433cf3fa502c2c7f9bec423c86');
INSERT INTO "people" VALUES('0685544117c18c9fea0d5e4306127adc');
INSERT INTO "people" VALUES('f7536f3b0f266afdc44db9450797bd30');
INSERT INTO "people" VALUES('d81aa09829f49ad54c04cc335d157af9');
INSERT INTO "people" VALUES('bafac1a49ec3431c7e6f0800427a9a22');
INSERT INTO "people" VALUES('56ba80d24b5e2910f2d2e066454dec9a');
INSERT INTO "people" VALUES('991cfd4db4053592534112e7d65c0b7f');
INSERT INTO "people" VALUES('38aaa5db24ce07995788fe826dc2ec24');
INSERT INTO "people" VALUES('3d32398a59275b79f06694419526b6f6');
INSERT INTO "people" VALUES('d95762fe9327ca1ff111ad18498f121c');
INSERT INTO "people" VALUES('5f5558f62153dcf176610966131f3547');
INSERT INTO "people" VALUES('f179e3160fd323d447287f2f6f0ad1b4');
INSERT INTO "people" VALUES('f0e947c594c4e2005cb23e7787d13193');
INSERT INTO "people" VALUES('a915384278dee93d916bf1396b297958');
INSERT INTO "people" VALUES('52a488c1b431ad3575ac94be2bd951b7');
INSERT INTO "people" VALUES('b415fa97ea643bd326e9cd0c38100f42');
INSERT INTO "people" VALUES('71b42c728215f0c84ea5387b2299e656');
INSERT INTO "people" VALUES('b9b5bacf9db685f06b4c2b1e3019cdf6');
INSERT INTO "people" VALUES('8130ff0e2565d57c0a7ebe3263457a41');
CREATE TABLE presence (
	room VARCHAR(9) NOT NULL, 
	viewer VARCHAR(64) NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	looks_at VARCHAR(9) NOT NULL, 
	left_at BIGINT, 
	PRIMARY KEY (room, viewer, process, looks_at), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('494662129','bad688f6594982fc870d21ee55841791e83fd2cf07a33433403644b8b75a6448','82542290a8a20b96','',1798943220764);
INSERT INTO "presence" VALUES('494662129','5df6e93ebd534a891d6a8958e2dd799a5c1d2bd425ae082f2b0fa2c758e15179','82542290a8a20b96','',1798943221411);
INSERT INTO "presence" VALUES('328753472','817b2db1a7fe35f08213c6d668c6b6f6350857de260b883e17c0e26b1a8c06d6','82542290a8a20b96','',1798943221436);
INSERT INTO "presence" VALUES('328753472','76ae618b1f88c19907bbdd7f8ed742ded66adddcdc9e2695b9698115a1925035','82542290a8a20b96','',1798943221451);
INSERT INTO "presence" VALUES('328753472','29d7e1ce0f5954e22b37a33fba94454d8aa9f8621d5e3181e7b43b926bd56e67','82542290a8a20b96','',1798943221463);
INSERT INTO "presence" VALUES('328753472','987788ef91a3da17fe3feb4b026fced0583123495c44c9b569638e10568605d3','82542290a8a20b96','',1798943221473);
INSERT INTO "presence" VALUES('328753472','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','82542290a8a20b96','',1798943222226);
INSERT INTO "presence" VALUES('328753472','0765602ce91f3e9244d9a7bb178f258bb7be34ec14ffb0e56eab0b6a33ca1b53','82542290a8a20b96','',1798943222229);
INSERT INTO "presence" VALUES('855003853','191441678f37cdfcfe27c810bd0dc6c203d6ac9b6bd1714fe45d206d186e8142','82542290a8a20b96','',1798943222327);
INSERT INTO "presence" VALUES('855003853','161b1feea3eab06b9cbcb39c0e550deea23f1844637c24557b108782e416db2a','82542290a8a20b96','',1798943222343);
INSERT INTO "presence" VALUES('855003853','191441678f37cdfcfe27c810bd0dc6c203d6ac9b6bd1714fe45d206d186e8142','7a1c883b589e08f6','',1798943235765);
INSERT INTO "presence" VALUES('757073446','220c836c465450b87ca605f63ad2a4ee54a226bd522f61a4090d8afa227eba69','7a1c883b589e08f6','',1798943235772);
INSERT INTO "presence" VALUES('757073446','791ee2f574eb25c29a3f114fde3b6c89dc3d3a5aac9ba83b1cbdc4a21ea9e19b','7a1c883b589e08f6','',1798943235774);
INSERT INTO "presence" VALUES('342798421','e4daa9099fd1c368085d87a31fe2884fb234e4ada2fa7cc3d89b7d58e1626586','7a1c883b589e08f6','',1798943235779);
INSERT INTO "presence" VALUES('342798421','a010bcaec92f0d38ed83642e80dcf43860119ebd103018876013a3df63228688','7a1c883b589e08f6','',1798943235781);
INSERT INTO "presence" VALUES('274547122','ddb912fcbc7107bb69836c89de4c9f571b37d44d0ab26145574eab3519795fbf','7a1c883b589e08f6','',1798943235792);
INSERT INTO "presence" VALUES('274547122','07131b3dd84d1d4e13ab93d2c555acdf20b69c233b8b4e40aac1909a4d0e5811','7a1c883b589e08f6','',1798943235794);
INSERT INTO "presence" VALUES('274547122','3c9a6801d1cfefbb5765ebf05407a9043100fe9ece75bc6c7b362e6b67885681','7a1c883b589e08f6','',1798943229317);
INSERT INTO "presence" VALUES('677077717','a298a31c10d7434002cbd1a1cb735737162927838f1143df6242fb840fe21776','7a1c883b589e08f6','',1798943235803);
INSERT INTO "presence" VALUES('677077717','001e2fce14e598bbddcda3d733b1f6e269c644fa57f2048454199e5013974868','7a1c883b589e08f6','',1798943235805);
INSERT INTO "presence" VALUES('677077717','16ee0c71d0a9399bb3061686bbdaa2c07b4c4e2d3a9cce7c6075da51b71a8059','7a1c883b589e08f6','',1798943229358);
INSERT INTO "presence" VALUES('677077717','6663d5f5a7639ddb8adc0c311bba3c8859ecc2fd564368e48a91566bbfe38b7f','7a1c883b589e08f6','',1798943235808);
INSERT INTO "presence" VALUES('677077717','28111e3594e14c91392ab5fad13c2603f0ad3b1110a47aeadae811b7d4129ecf','7a1c883b589e08f6','',1798943229372);
INSERT INTO "presence" VALUES('677077717','44a274c6ad1c4664dff48383acf3f891d14618016111f6fbe600e7a8354ce2a8','7a1c883b589e08f6','',1798943235811);
INSERT INTO "presence" VALUES('677077717','7dbb6895da3228434a829a06d3138cc0ed1786b9a6bd2a26aabcc7d0556ff853','7a1c883b589e08f6','',1798943229386);
INSERT INTO "presence" VALUES('677077717','766ba30e29ea2cef9a0f9f8ac4f82f588b2fe10947d18cc34e33a91d539e93a9','7a1c883b589e08f6','',1798943235813);
INSERT INTO "presence" VALUES('677077717','9227c7eb3119fd65143ed532b208601c924c465d45cd18082d801ae499944980','7a1c883b589e08f6','',1798943229406);
INSERT INTO "presence" VALUES('677077717','593b8a649cc3230da51baa2b58ac26d8396552b7f0c122f48fab2e93b71ae61b','7a1c883b589e08f6','',1798943235816);
INSERT INTO "presence" VALUES('677077717','79222b0fe50e5451ab20ed83a297f39e8ef1142ceca297883aa907671ff434e0','7a1c883b589e08f6','',1798943229420);
INSERT INTO "presence" VALUES('677077717','8f985112d7c98f6011ca6071998dd4c96e83065c652f83a947d6e8f9b76fbdb6','7a1c883b589e08f6','',1798943235819);
INSERT INTO "presence" VALUES('677077717','5ace22704a1b8957198a53d33302066ff4ba877c08ab94311bca7e9d5973782f','7a1c883b589e08f6','',1798943229433);
INSERT INTO "presence" VALUES('554377624','8fb21cfae7cdc98aad94e2c8fbf1473ac282f6a5a609622263c64fddf3e3f7c6','7a1c883b589e08f6','',1798943232940);
INSERT INTO "presence" VALUES('554377624','8f15787b6ef0a95fe0b09116ea3c8194e11133d7e896119df38e30c3e6abe83f','7a1c883b589e08f6','',1798943232949);
INSERT INTO "presence" VALUES('554377624','e70b89fccbf4116b3ada55413e3f89af54cd62887dc8f7ca42cc0e67b6cdadce','7a1c883b589e08f6','',1798943229729);
INSERT INTO "presence" VALUES('554377624','a6c73267912758e5d98dbb39b3cffb88e69771be227f3ac18b77fe38bba60441','7a1c883b589e08f6','',1798943232951);
INSERT INTO "presence" VALUES('554377624','688b325f94e180f0cf7ca812ebb3b3b5a58da81c8b863e9aec9f5fdf9d86a15b','7a1c883b589e08f6','',1798943229748);
INSERT INTO "presence" VALUES('554377624','adfd49bd5f37a780289dbd864be8869de623a1551db87ac0212e1d2bbd8eeb1c','7a1c883b589e08f6','',1798943232958);
INSERT INTO "presence" VALUES('554377624','5816b4ffde8d621db01b04b6c6471c190fd10796a6bc3fa0cad91d75a3861b8f','7a1c883b589e08f6','',1798943229766);
INSERT INTO "presence" VALUES('554377624','668d6e46fad2951ca5a1a4da1b597e8a8389e4592149833d99fb3dfed4ac2232','7a1c883b589e08f6','',1798943232965);
INSERT INTO "presence" VALUES('554377624','ede2adb94c63747805bc10904dc08d820e067c56f0cb9f8827ea1e7c78eceee0','7a1c883b589e08f6','',1798943229782);
INSERT INTO "presence" VALUES('175619391','2ea0ff980d071e1aa3c349da893f75fa9122418200a3bf4c2a3f992e4108757e','7a1c883b589e08f6','',1798943233034);
INSERT INTO "presence" VALUES('175619391','b2578ea7c548c9f3af6173c0ecaa398a6bc2e83e0c0fc9ea1f305060e501eaa6','7a1c883b589e08f6','',1798943233051);
INSERT INTO "presence" VALUES('175619391','3eccecaf2ebb6bd65cc48bee12fdf3d3354fd1b72fe8b4dcb14ea59062e1cdc4','7a1c883b589e08f6','',1798943233064);
INSERT INTO "presence" VALUES('175619391','f8eaf23caccbd1f1bd844074ad518eea3c700762a826b30cfb112b04a5f1c48d','7a1c883b589e08f6','',1798943233078);
INSERT INTO "presence" VALUES('121295872','cce00951d5377fa70c10ce7be24717cfb95c5c0fe64d77afa011298511787a28','7a1c883b589e08f6','',1798943233283);
INSERT INTO "presence" VALUES('121295872','66d64ee97dc4abbfe7537defdb899513cc1a0b3ae9c70cfe42f34790d4afd2de','7a1c883b589e08f6','',1798943233292);
INSERT INTO "presence" VALUES('121295872','1a632f84b88ab92ae348d64fec452b0eb390b0fe320917da6d4ae75205791ae2','7a1c883b589e08f6','',1798943233301);
INSERT INTO "presence" VALUES('121295872','a259d1df664a14523e81ccafb3e676b9456a43946585cae0ad85e8630f66d906','7a1c883b589e08f6','',1798943233310);
INSERT INTO "presence" VALUES('121295872','5310d27f9e4fd4a925eaa083ab603ee7226514fc247befa639ff6fd290859e03','7a1c883b589e08f6','',1798943233318);
INSERT INTO "presence" VALUES('710193963','ff2a7630f21f3f7c01ea60d98321415d4e68478eb3ad3bca37074106af3fef44','7a1c883b589e08f6','',1798943233867);
INSERT INTO "presence" VALUES('710193963','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','7a1c883b589e08f6','',1798943233878);
INSERT INTO "presence" VALUES('405669852','a0c5be7fb430ac48520a2e921c5af1564e96e475fe716ae6294f7f800e1e78b1','7a1c883b589e08f6','',1798943234613);
INSERT INTO "presence" VALUES('405669852','af0a51bf6e06c7ed323bcad3263e07eb49c22bea1afa5ce928baa8d6f10a64c5','7a1c883b589e08f6','',1798943234624);
INSERT INTO "presence" VALUES('494662129','5df6e93ebd534a891d6a8958e2dd799a5c1d2bd425ae082f2b0fa2c758e15179','7a1c883b589e08f6','',1798943235726);
INSERT INTO "presence" VALUES('494662129','bad688f6594982fc870d21ee55841791e83fd2cf07a33433403644b8b75a6448','7a1c883b589e08f6','',1798943235728);
INSERT INTO "presence" VALUES('328753472','817b2db1a7fe35f08213c6d668c6b6f6350857de260b883e17c0e26b1a8c06d6','7a1c883b589e08f6','',1798943235744);
INSERT INTO "presence" VALUES('328753472','76ae618b1f88c19907bbdd7f8ed742ded66adddcdc9e2695b9698115a1925035','7a1c883b589e08f6','',1798943235746);
INSERT INTO "presence" VALUES('328753472','0765602ce91f3e9244d9a7bb178f258bb7be34ec14ffb0e56eab0b6a33ca1b53','7a1c883b589e08f6','',1798943235748);
INSERT INTO "presence" VALUES('328753472','987788ef91a3da17fe3feb4b026fced0583123495c44c9b569638e10568605d3','7a1c883b589e08f6','',1798943235750);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('3b725d6a7f441f6f',1798943216540);
INSERT INTO "processes" VALUES('82542290a8a20b96',1798943222435);
INSERT INTO "processes" VALUES('7a1c883b589e08f6',1798943235828);
CREATE TABLE prompts (
	device VARCHAR(64) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (device, kind), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE
);
INSERT INTO "prompts" VALUES('abbe3aebaed19f00e153c2e24753fb146604f33e68d69acb363fc229a6eee6e2','recovery',1798943216777);
INSERT INTO "prompts" VALUES('015cf86aae98a324e937b696ddd8155397221693a4340225eec274276f8e564d','recovery',1798943216820);
INSERT INTO "prompts" VALUES('5259ecf01d6d656387d55344058895e9ce5d3569843cdc211d65521214db9a10','recovery',1798943221421);
INSERT INTO "prompts" VALUES('2008a0ab6ad8cfb32eb695c4c3bcbae807644d9e9092088448152a1733afc4e6','recovery',1798943221442);
INSERT INTO "prompts" VALUES('56b8618d828d8ba3f13563970cf8abc670a6bcca317e1656eb90704c33bdc87d','recovery',1798943221456);
INSERT INTO "prompts" VALUES('883110564ed6722297e6e8aa742644f5a634b63aab181ffad9e318cbcf7f0ccf','recovery',1798943221467);
INSERT INTO "prompts" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','recovery',1798943222185);
INSERT INTO "prompts" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','recovery',1798943222209);
INSERT INTO "prompts" VALUES('7ec2ea408efcc4536f80356d3492005d944f74023894a1a05fcadd0c304519d9','recovery',1798943222314);
INSERT INTO "prompts" VALUES('ff34b9a11643919b8147cc4ae4996f978f4b6a7233efc7d910ff4ca3e85f8de4','recovery',1798943222336);
INSERT INTO "prompts" VALUES('2108b8690e3b7c5439a51b07aee698b66f2273171cedc5786f7c4ee029cb9efb','recovery',1798943229003);
INSERT INTO "prompts" VALUES('e47c1eeae283dc992ee7d4fd99781917f0102e0cd775d1caf6aa01d6e3918cc2','recovery',1798943229028);
INSERT INTO "prompts" VALUES('43e1a901fceb93633e7ab8d5481bf7035e92ef4dc53433ad27fc9df0bc1052eb','recovery',1798943229041);
INSERT INTO "prompts" VALUES('afb48ec8e4730e94081933c9acad88005560f780b3ddc584f337e05687b53bf9','recovery',1798943229056);
INSERT INTO "prompts" VALUES('3971c56510223b65adc85e74e98ec4c2fa9faa293206c2ed77df891783c60061','recovery',1798943229287);
INSERT INTO "prompts" VALUES('6801d1696b8f8ca12cc392b9f1f73d38d50d5c19b5e65b9d6601f9d9650dbe30','recovery',1798943229301);
INSERT INTO "prompts" VALUES('0f78b3e01108e4bcb29512624e2cc959083ab16e122aec09af03d136b3e1e104','recovery',1798943229312);
INSERT INTO "prompts" VALUES('c17af821686b0b9867e4f6c2998b56e22c92fceb7fd83dabc146c1a24963551c','recovery',1798943229333);
INSERT INTO "prompts" VALUES('16ee0c71d0a9399bb3061686bbdaa2c07b4c4e2d3a9cce7c6075da51b71a8059','recovery',1798943229349);
INSERT INTO "prompts" VALUES('28111e3594e14c91392ab5fad13c2603f0ad3b1110a47aeadae811b7d4129ecf','recovery',1798943229363);
INSERT INTO "prompts" VALUES('7dbb6895da3228434a829a06d3138cc0ed1786b9a6bd2a26aabcc7d0556ff853','recovery',1798943229378);
INSERT INTO "prompts" VALUES('9227c7eb3119fd65143ed532b208601c924c465d45cd18082d801ae499944980','recovery',1798943229391);
INSERT INTO "prompts" VALUES('79222b0fe50e5451ab20ed83a297f39e8ef1142ceca297883aa907671ff434e0','recovery',1798943229411);
INSERT INTO "prompts" VALUES('5ace22704a1b8957198a53d33302066ff4ba877c08ab94311bca7e9d5973782f','recovery',1798943229424);
INSERT INTO "prompts" VALUES('ccc6de9fe6b4f7d2101cef4cfd7d9adc5f78566359dd8733005f7bcaa4aff18d','recovery',1798943229699);
INSERT INTO "prompts" VALUES('e70b89fccbf4116b3ada55413e3f89af54cd62887dc8f7ca42cc0e67b6cdadce','recovery',1798943229718);
INSERT INTO "prompts" VALUES('688b325f94e180f0cf7ca812ebb3b3b5a58da81c8b863e9aec9f5fdf9d86a15b','recovery',1798943229736);
INSERT INTO "prompts" VALUES('5816b4ffde8d621db01b04b6c6471c190fd10796a6bc3fa0cad91d75a3861b8f','recovery',1798943229754);
INSERT INTO "prompts" VALUES('ede2adb94c63747805bc10904dc08d820e067c56f0cb9f8827ea1e7c78eceee0','recovery',1798943229772);
INSERT INTO "prompts" VALUES('d2c64fd90facfca5e0fa112b68af96618dcc6cf2bc694f9035d04dd3fb611ea5','recovery',1798943233022);
INSERT INTO "prompts" VALUES('ba4ae226ebb47abc98e306e1236619b28a23a4222a97355342c98346d8c3508a','recovery',1798943233039);
INSERT INTO "prompts" VALUES('1f6adff5ad5bfb665f6afb6b5dcab8f185fe4e2065af1203021b40b11146cf5d','recovery',1798943233057);
INSERT INTO "prompts" VALUES('7f3ded9b875c7ddb3b018203b24e70edd7a5435a523eb811c62f0efc11d41460','recovery',1798943233069);
INSERT INTO "prompts" VALUES('231dd3ca9cefd88efc35f3568b4673ed4bf72c4d54cd54806309db70660ed59d','recovery',1798943233287);
INSERT INTO "prompts" VALUES('9a5c18e46c372c5541101edae202ab045934b36a6bf06b44d6080846d2f004c8','recovery',1798943233296);
INSERT INTO "prompts" VALUES('1dcee3f81c4c13909bd37eeea6b00ae2c7af17023ea1ab72c6bd6635af15b1fe','recovery',1798943233304);
INSERT INTO "prompts" VALUES('4064a35f6cac96c4b5765b817401d8ae003c9067431de62455dfc98e44c05920','recovery',1798943233313);
INSERT INTO "prompts" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','new_device',1798943233507);
INSERT INTO "prompts" VALUES('c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651','recovery',1798943233823);
INSERT INTO "prompts" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','recovery',1798943233855);
INSERT INTO "prompts" VALUES('1b08792bca86da68bcf0c5741bb65cfc71115bb0ac0364bc6e7364713a2ec90f','recovery',1798943234601);
INSERT INTO "prompts" VALUES('30552733c3ba6e8b260e30abaefa7994130861a60d975ba1261bc6c26fed525e','recovery',1798943234617);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798943235423);
CREATE TABLE push_key (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "push_key" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQg0ntyNMsyi8SPfURg
Fh6HNVS+6qvf45BHFE2tC4pxgLahRANCAASv1l3ySEIyXWREb/K0K0Clquswr+FZ
kX2Wy4BlUeLZfLsgh8sJmc2Ab57FDwEZE2/XE/nXDvBWPJMY2SK/3ZvC
-----END PRIVATE KEY-----
');
CREATE TABLE pushes (
	room VARCHAR(9) NOT NULL, 
	member INTEGER NOT NULL, 
	endpoint TEXT NOT NULL, 
	kind VARCHAR(8) NOT NULL, 
	about BIGINT NOT NULL, 
	due_at BIGINT, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (room, member, endpoint, kind), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "pushes" VALUES('494662129',1,'http://127.0.0.1:38615/phone/0','end',1,NULL,1);
CREATE TABLE reviews (
	room VARCHAR(9) NOT NULL, 
	"match" INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, "match"), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE rooms (
	code VARCHAR(9) NOT NULL, 
	version INTEGER NOT NULL, 
	"match" INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, wake_at BIGINT, deadline BIGINT, party VARCHAR(9), number INTEGER DEFAULT '0' NOT NULL, length INTEGER DEFAULT '0' NOT NULL, lobby TEXT DEFAULT '' NOT NULL, waits_for TEXT, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('494662129',7,2,1798943216783,1798943221412,NULL,NULL,'494662129',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":86400}},"seed":"4029ac86dd955f5b923c347c52d8ae2da90f03493bb3e48dd87a99a486b3c740","match":2,"previous":{"match":1,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[0,0],"resigned":1},"slow_until":1798943220767,"wins_against_bots":0,"places":[1,2]},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('328753472',100,3,1798943221424,1798943222302,NULL,NULL,'328753472',0,8,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"fce1fe454b6d7e81005c5db73884eb54aa812f60a3d3ff1a790b7226478fc804","match":3,"previous":{"match":2,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[0,-3],"resigned":null},"slow_until":null,"wins_against_bots":0,"places":[1,2]},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('855003853',14,1,1798943222317,1798943228996,NULL,NULL,'855003853',0,9,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":3}},"seed":"db4ed34900ccb91f87f7e3fd5e06eb77b2a2999470d6abc1af8dc32359d0c7eb","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('757073446',2,1,1798943229008,1798943229032,NULL,NULL,'757073446',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"c7622c01e758be8f3118e060d599ee59a7a162adc43f6f2e561a46f3337bd83e","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('342798421',70,2,1798943229043,1798943229282,NULL,NULL,'342798421',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"10a3e67c1257147cbae9a3bff6190f0f81568b6e48451a8349db98ab305550df","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}],"result":{"winners":[1],"scores":[0,10,10],"resigned":null},"slow_until":null,"wins_against_bots":0,"places":[3,1,2]},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('274547122',6,1,1798943229289,1798943229329,NULL,NULL,'274547122',0,2,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"95692a5e6f0d6693f3a8728f14d7c32865552d2b03c7276dc1e505364557810e","match":1,"previous":null,"news":{"kind":"left","person":{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},"other":null,"changed":[],"number":5},"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('677077717',14,1,1798943229335,1798943229625,1899989200000,NULL,'677077717',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"44782081bc8ba5cfe4fdc445fcaecdee96dab96d241b089a94a6cf8657d1cdd0","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('526667017',15,1,1798943229454,1798943229612,NULL,NULL,'677077717',1,12,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"a2602ace90f447fab6c7239a3067e146243e620abf3f223affcc1c34b6367a07","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('756184917',13,1,1798943229454,1798943229612,NULL,NULL,'677077717',2,10,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"653162893c22a46879a9ac9709aca3e63561a79c3b5a8f63c9636e184424b2a7","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('531601317',7,1,1798943229617,1798943229688,NULL,NULL,'677077717',1,4,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"b4aad9c5e7e64e6ac6b913436894013e3603da78c3aab063cafa2839582d20d8","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('554377624',14,1,1798943229702,1798943233013,1899989200000,NULL,'554377624',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"2def6b084454ec55ceaf48fe4c81b521b7fc9f8c72c2d74bfa0b0d3a9ad4d4c1","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('100986924',14,1,1798943229822,1798943232918,NULL,NULL,'554377624',1,12,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},"seed":"2eb1362586fbfcf1a0149edbb59a1f86295f06c2061efae249be9c035b9d023e","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('342105124',5,1,1798943232918,1798943232980,NULL,NULL,'554377624',1,4,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"41d5cc1bfee250d540dc6397326127fa8345c6d7f05856b94e7d4fb3fade8f8f","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('804349824',4,1,1798943232918,1798943233018,NULL,NULL,'554377624',2,3,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"12a9c107f85f25702971ea5b4a172930737727fd91a6d2b0fde3f44867f91e91","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('175619391',30,2,1798943233025,1798943233269,NULL,NULL,'175619391',0,10,'{"settings":{"game":"cheese-party","house_rules":{"cheese-party":{"laps":"one","last_call":"on"}},"pace":{"turn_seconds":0}},"seed":"ed44169e8517723e98ffe1d2d6a397e0d403ee2b665e5c099d9a33b46d4ed735","match":2,"previous":{"match":1,"game":"cheese-party","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}],"result":{"winners":[2],"scores":[4,4,7,5],"resigned":null},"slow_until":null,"wins_against_bots":0,"places":[4,3,1,2]},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('121295872',32,2,1798943233274,1798943233828,NULL,NULL,'121295872',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"f698a95fe017a55d566762fa13c11f00ba0c86575a9fa62b7a5c4774c0230e94","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}],"result":{"winners":[2],"scores":[0,0,0,0,0],"resigned":null},"slow_until":null,"wins_against_bots":0,"places":[3,4,1,5,2]},"news":null,"asked_at":null}',' 1 ');
INSERT INTO "rooms" VALUES('710193963',21,1,1798943233858,1798943233962,NULL,NULL,'710193963',0,20,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"boldest"}},"pace":{"turn_seconds":0}},"seed":"0d4695c2a9871d423932c5bd2a2a90fae909e010e72a58c13d88e35323268362","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('405669852',3,1,1798943234604,1798943235536,NULL,NULL,'405669852',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"9896ea3c1e3726ae3ea7757db50786e5e58113de78826735884a4a37d92da70b","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
CREATE TABLE slips (
	room VARCHAR(9) NOT NULL, 
	"match" INTEGER NOT NULL, 
	kind VARCHAR(8) NOT NULL, 
	turn INTEGER NOT NULL, 
	member INTEGER NOT NULL, 
	value VARCHAR(32) NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (room, "match", kind, turn, member), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "slips" VALUES('531601317',1,'guess',1,4,'cat',1);
INSERT INTO "slips" VALUES('531601317',1,'cheer',0,5,'laugh',2);
INSERT INTO "slips" VALUES('531601317',1,'guess',2,4,'cat',3);
INSERT INTO "slips" VALUES('531601317',1,'cheer',1,5,'laugh',4);
INSERT INTO "slips" VALUES('100986924',1,'guess',1,5,'cat',1);
CREATE TABLE stirs (
	room VARCHAR(9) NOT NULL, 
	count BIGINT NOT NULL, slips BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "stirs" VALUES('494662129',3,0);
INSERT INTO "stirs" VALUES('328753472',5,0);
INSERT INTO "stirs" VALUES('855003853',3,0);
INSERT INTO "stirs" VALUES('342798421',3,0);
INSERT INTO "stirs" VALUES('757073446',2,0);
INSERT INTO "stirs" VALUES('274547122',2,0);
INSERT INTO "stirs" VALUES('677077717',3,0);
INSERT INTO "stirs" VALUES('531601317',2,4);
INSERT INTO "stirs" VALUES('554377624',2,0);
INSERT INTO "stirs" VALUES('100986924',0,1);
INSERT INTO "stirs" VALUES('175619391',2,0);
INSERT INTO "stirs" VALUES('121295872',8,0);
INSERT INTO "stirs" VALUES('710193963',1,0);
INSERT INTO "stirs" VALUES('405669852',1,0);
CREATE TABLE subscriptions (
	"key" VARCHAR(64) NOT NULL, 
	room VARCHAR(9) NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language VARCHAR(8) NOT NULL, 
	site TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY ("key", room, endpoint)
);
INSERT INTO "subscriptions" VALUES('5df6e93ebd534a891d6a8958e2dd799a5c1d2bd425ae082f2b0fa2c758e15179','494662129','http://127.0.0.1:38615/phone/0','BN_K20cxZYwHE0V9RtDyONRMLRFLRUEniAfMwJLBnoE8T9tmfNKuLRmzwmvgRHrWdtdkpiwFGpUGqlH4C-ZSbAU','e4AJbN0tPi7dkoba5PVgig','fa','http://127.0.0.1:46123',1798943216863);
CREATE TABLE tokens (
	room VARCHAR(9) NOT NULL, 
	hash VARCHAR(64) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (room, hash), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('494662129','5df6e93ebd534a891d6a8958e2dd799a5c1d2bd425ae082f2b0fa2c758e15179','abbe3aebaed19f00e153c2e24753fb146604f33e68d69acb363fc229a6eee6e2');
INSERT INTO "tokens" VALUES('494662129','bad688f6594982fc870d21ee55841791e83fd2cf07a33433403644b8b75a6448','015cf86aae98a324e937b696ddd8155397221693a4340225eec274276f8e564d');
INSERT INTO "tokens" VALUES('328753472','817b2db1a7fe35f08213c6d668c6b6f6350857de260b883e17c0e26b1a8c06d6','5259ecf01d6d656387d55344058895e9ce5d3569843cdc211d65521214db9a10');
INSERT INTO "tokens" VALUES('328753472','76ae618b1f88c19907bbdd7f8ed742ded66adddcdc9e2695b9698115a1925035','2008a0ab6ad8cfb32eb695c4c3bcbae807644d9e9092088448152a1733afc4e6');
INSERT INTO "tokens" VALUES('328753472','29d7e1ce0f5954e22b37a33fba94454d8aa9f8621d5e3181e7b43b926bd56e67','56b8618d828d8ba3f13563970cf8abc670a6bcca317e1656eb90704c33bdc87d');
INSERT INTO "tokens" VALUES('328753472','987788ef91a3da17fe3feb4b026fced0583123495c44c9b569638e10568605d3','883110564ed6722297e6e8aa742644f5a634b63aab181ffad9e318cbcf7f0ccf');
INSERT INTO "tokens" VALUES('328753472','e7224e5ffa5eb4ae6c916ac5de4d365e4fad1186d27f66a3f234b28d75d45ec4','8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2');
INSERT INTO "tokens" VALUES('328753472','0765602ce91f3e9244d9a7bb178f258bb7be34ec14ffb0e56eab0b6a33ca1b53','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d');
INSERT INTO "tokens" VALUES('855003853','191441678f37cdfcfe27c810bd0dc6c203d6ac9b6bd1714fe45d206d186e8142','7ec2ea408efcc4536f80356d3492005d944f74023894a1a05fcadd0c304519d9');
INSERT INTO "tokens" VALUES('855003853','161b1feea3eab06b9cbcb39c0e550deea23f1844637c24557b108782e416db2a','ff34b9a11643919b8147cc4ae4996f978f4b6a7233efc7d910ff4ca3e85f8de4');
INSERT INTO "tokens" VALUES('757073446','220c836c465450b87ca605f63ad2a4ee54a226bd522f61a4090d8afa227eba69','2108b8690e3b7c5439a51b07aee698b66f2273171cedc5786f7c4ee029cb9efb');
INSERT INTO "tokens" VALUES('757073446','791ee2f574eb25c29a3f114fde3b6c89dc3d3a5aac9ba83b1cbdc4a21ea9e19b','e47c1eeae283dc992ee7d4fd99781917f0102e0cd775d1caf6aa01d6e3918cc2');
INSERT INTO "tokens" VALUES('342798421','e4daa9099fd1c368085d87a31fe2884fb234e4ada2fa7cc3d89b7d58e1626586','43e1a901fceb93633e7ab8d5481bf7035e92ef4dc53433ad27fc9df0bc1052eb');
INSERT INTO "tokens" VALUES('342798421','a010bcaec92f0d38ed83642e80dcf43860119ebd103018876013a3df63228688','afb48ec8e4730e94081933c9acad88005560f780b3ddc584f337e05687b53bf9');
INSERT INTO "tokens" VALUES('274547122','ddb912fcbc7107bb69836c89de4c9f571b37d44d0ab26145574eab3519795fbf','3971c56510223b65adc85e74e98ec4c2fa9faa293206c2ed77df891783c60061');
INSERT INTO "tokens" VALUES('274547122','07131b3dd84d1d4e13ab93d2c555acdf20b69c233b8b4e40aac1909a4d0e5811','6801d1696b8f8ca12cc392b9f1f73d38d50d5c19b5e65b9d6601f9d9650dbe30');
INSERT INTO "tokens" VALUES('274547122','3c9a6801d1cfefbb5765ebf05407a9043100fe9ece75bc6c7b362e6b67885681','0f78b3e01108e4bcb29512624e2cc959083ab16e122aec09af03d136b3e1e104');
INSERT INTO "tokens" VALUES('677077717','a298a31c10d7434002cbd1a1cb735737162927838f1143df6242fb840fe21776','c17af821686b0b9867e4f6c2998b56e22c92fceb7fd83dabc146c1a24963551c');
INSERT INTO "tokens" VALUES('677077717','001e2fce14e598bbddcda3d733b1f6e269c644fa57f2048454199e5013974868','16ee0c71d0a9399bb3061686bbdaa2c07b4c4e2d3a9cce7c6075da51b71a8059');
INSERT INTO "tokens" VALUES('677077717','6663d5f5a7639ddb8adc0c311bba3c8859ecc2fd564368e48a91566bbfe38b7f','28111e3594e14c91392ab5fad13c2603f0ad3b1110a47aeadae811b7d4129ecf');
INSERT INTO "tokens" VALUES('677077717','44a274c6ad1c4664dff48383acf3f891d14618016111f6fbe600e7a8354ce2a8','7dbb6895da3228434a829a06d3138cc0ed1786b9a6bd2a26aabcc7d0556ff853');
INSERT INTO "tokens" VALUES('677077717','766ba30e29ea2cef9a0f9f8ac4f82f588b2fe10947d18cc34e33a91d539e93a9','9227c7eb3119fd65143ed532b208601c924c465d45cd18082d801ae499944980');
INSERT INTO "tokens" VALUES('677077717','593b8a649cc3230da51baa2b58ac26d8396552b7f0c122f48fab2e93b71ae61b','79222b0fe50e5451ab20ed83a297f39e8ef1142ceca297883aa907671ff434e0');
INSERT INTO "tokens" VALUES('677077717','8f985112d7c98f6011ca6071998dd4c96e83065c652f83a947d6e8f9b76fbdb6','5ace22704a1b8957198a53d33302066ff4ba877c08ab94311bca7e9d5973782f');
INSERT INTO "tokens" VALUES('554377624','8fb21cfae7cdc98aad94e2c8fbf1473ac282f6a5a609622263c64fddf3e3f7c6','ccc6de9fe6b4f7d2101cef4cfd7d9adc5f78566359dd8733005f7bcaa4aff18d');
INSERT INTO "tokens" VALUES('554377624','8f15787b6ef0a95fe0b09116ea3c8194e11133d7e896119df38e30c3e6abe83f','e70b89fccbf4116b3ada55413e3f89af54cd62887dc8f7ca42cc0e67b6cdadce');
INSERT INTO "tokens" VALUES('554377624','a6c73267912758e5d98dbb39b3cffb88e69771be227f3ac18b77fe38bba60441','688b325f94e180f0cf7ca812ebb3b3b5a58da81c8b863e9aec9f5fdf9d86a15b');
INSERT INTO "tokens" VALUES('554377624','adfd49bd5f37a780289dbd864be8869de623a1551db87ac0212e1d2bbd8eeb1c','5816b4ffde8d621db01b04b6c6471c190fd10796a6bc3fa0cad91d75a3861b8f');
INSERT INTO "tokens" VALUES('554377624','668d6e46fad2951ca5a1a4da1b597e8a8389e4592149833d99fb3dfed4ac2232','ede2adb94c63747805bc10904dc08d820e067c56f0cb9f8827ea1e7c78eceee0');
INSERT INTO "tokens" VALUES('175619391','2ea0ff980d071e1aa3c349da893f75fa9122418200a3bf4c2a3f992e4108757e','d2c64fd90facfca5e0fa112b68af96618dcc6cf2bc694f9035d04dd3fb611ea5');
INSERT INTO "tokens" VALUES('175619391','b2578ea7c548c9f3af6173c0ecaa398a6bc2e83e0c0fc9ea1f305060e501eaa6','ba4ae226ebb47abc98e306e1236619b28a23a4222a97355342c98346d8c3508a');
INSERT INTO "tokens" VALUES('175619391','3eccecaf2ebb6bd65cc48bee12fdf3d3354fd1b72fe8b4dcb14ea59062e1cdc4','1f6adff5ad5bfb665f6afb6b5dcab8f185fe4e2065af1203021b40b11146cf5d');
INSERT INTO "tokens" VALUES('175619391','f8eaf23caccbd1f1bd844074ad518eea3c700762a826b30cfb112b04a5f1c48d','7f3ded9b875c7ddb3b018203b24e70edd7a5435a523eb811c62f0efc11d41460');
INSERT INTO "tokens" VALUES('121295872','cce00951d5377fa70c10ce7be24717cfb95c5c0fe64d77afa011298511787a28','9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd');
INSERT INTO "tokens" VALUES('121295872','66d64ee97dc4abbfe7537defdb899513cc1a0b3ae9c70cfe42f34790d4afd2de','231dd3ca9cefd88efc35f3568b4673ed4bf72c4d54cd54806309db70660ed59d');
INSERT INTO "tokens" VALUES('121295872','1a632f84b88ab92ae348d64fec452b0eb390b0fe320917da6d4ae75205791ae2','9a5c18e46c372c5541101edae202ab045934b36a6bf06b44d6080846d2f004c8');
INSERT INTO "tokens" VALUES('121295872','a259d1df664a14523e81ccafb3e676b9456a43946585cae0ad85e8630f66d906','1dcee3f81c4c13909bd37eeea6b00ae2c7af17023ea1ab72c6bd6635af15b1fe');
INSERT INTO "tokens" VALUES('121295872','5310d27f9e4fd4a925eaa083ab603ee7226514fc247befa639ff6fd290859e03','4064a35f6cac96c4b5765b817401d8ae003c9067431de62455dfc98e44c05920');
INSERT INTO "tokens" VALUES('121295872','2406aac24a23546ec3cebd13200c4eff6cde7b46055fbe42aa4afdf7d7cc2641','c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651');
INSERT INTO "tokens" VALUES('710193963','ff2a7630f21f3f7c01ea60d98321415d4e68478eb3ad3bca37074106af3fef44','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393');
INSERT INTO "tokens" VALUES('405669852','a0c5be7fb430ac48520a2e921c5af1564e96e475fe716ae6294f7f800e1e78b1','1b08792bca86da68bcf0c5741bb65cfc71115bb0ac0364bc6e7364713a2ec90f');
INSERT INTO "tokens" VALUES('405669852','af0a51bf6e06c7ed323bcad3263e07eb49c22bea1afa5ce928baa8d6f10a64c5','30552733c3ba6e8b260e30abaefa7994130861a60d975ba1261bc6c26fed525e');
CREATE TABLE totals (
	room VARCHAR(9) NOT NULL, 
	until BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE INDEX ix_rooms_wake_at ON rooms (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX ix_rooms_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX ix_pushes_due_at ON pushes (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_rooms_party ON rooms (party);
CREATE INDEX ix_grants_holder ON grants (holder);
CREATE INDEX ix_invited_device ON invited (device);
CREATE INDEX ix_devices_person ON devices (person);
CREATE INDEX ix_matches_party ON matches (party, finished_at, room, "match");
CREATE INDEX ix_claims_holder ON claims (holder);
CREATE INDEX ix_bans_holder ON bans (holder);
CREATE INDEX ix_links_person ON links (person);
CREATE INDEX ix_link_devices_link ON link_devices (link);
CREATE INDEX ix_subscriptions_room ON subscriptions (room);
COMMIT;
