BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE chat (
	room VARCHAR(9) NOT NULL, 
	audience VARCHAR(16) NOT NULL, 
	number BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	member INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	face INTEGER NOT NULL, 
	text TEXT, 
	reaction VARCHAR(32), kept_from TEXT, 
	PRIMARY KEY (room, audience, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "chat" VALUES('517894904','table',2,1798528311976,2,'علی',1,'یه دست دیگه!',NULL,NULL);
INSERT INTO "chat" VALUES('517894904','table',3,1798528311988,3,'Maryam',2,NULL,'liar',NULL);
INSERT INTO "chat" VALUES('792149439','spectators',2,1798528321504,2,'Watcher',1,'kept from the players',NULL,'1 3 4');
INSERT INTO "chat" VALUES('597406413','spectators',1,1798528322686,5,'Leila',4,NULL,'laugh','1 2 3');
INSERT INTO "chat" VALUES('597406413','spectators',2,1798528322789,5,'Leila',4,NULL,'laugh','1 2 3');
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
INSERT INTO "days" VALUES(20816,14,3);
CREATE TABLE deleted (
	code VARCHAR(9) NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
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
INSERT INTO "events" VALUES('615520331',1,1,1798528310515,'clock_extended','{"by_ms":4331}');
INSERT INTO "events" VALUES('615520331',1,2,1798528310573,'resigned','{"seat":1}');
INSERT INTO "events" VALUES('517894904',1,1,1798528311385,'move_made','{"turn":1,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,2,1798528311394,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,3,1798528311406,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,4,1798528311417,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,5,1798528311432,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[{"label":"deck after round 1","items":["cat","cat","cheese","cat","cat","cat","cheese","cat","cat","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('517894904',1,6,1798528311444,'move_made','{"turn":3,"seat":3,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,7,1798528311456,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,8,1798528311465,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,9,1798528311473,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,10,1798528311482,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 2","items":["cat","cat","cheese","cat","cat","cheese","cat","cat","cat","cat","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('517894904',1,11,1798528311499,'move_made','{"turn":5,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,12,1798528311514,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,13,1798528311522,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,14,1798528311529,'move_made','{"turn":6,"seat":2,"move":"stay","by":"player","draws":[{"label":"deck after round 3","items":["cheese","cat","cheese","cheese","cat","cat","cheese","cheese","cat","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('517894904',1,15,1798528311540,'move_made','{"turn":7,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,16,1798528311550,'move_made','{"turn":8,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,17,1798528311558,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,18,1798528311566,'move_made','{"turn":8,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,19,1798528311577,'move_made','{"turn":9,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,20,1798528311588,'move_made','{"turn":10,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,21,1798528311596,'move_made','{"turn":10,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,22,1798528311604,'move_made','{"turn":10,"seat":2,"move":"steal","by":"player","draws":[{"label":"deck after round 5","items":["cheese","cat","cheese","cheese","cat","cat","cheese","cat","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('517894904',1,23,1798528311615,'move_made','{"turn":11,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,24,1798528311626,'move_made','{"turn":12,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,25,1798528311634,'move_made','{"turn":12,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,26,1798528311645,'move_made','{"turn":13,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,27,1798528311656,'move_made','{"turn":14,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',1,28,1798528311665,'move_made','{"turn":14,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,1,1798528311709,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,2,1798528311727,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,3,1798528311738,'move_made','{"turn":3,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,4,1798528311749,'move_made','{"turn":4,"seat":0,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,5,1798528311760,'move_made','{"turn":5,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,6,1798528311772,'move_made','{"turn":6,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,7,1798528311783,'move_made','{"turn":7,"seat":1,"move":"place 3 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,8,1798528311794,'move_made','{"turn":8,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,9,1798528311805,'move_made','{"turn":9,"seat":1,"move":"place 3 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,10,1798528311816,'move_made','{"turn":10,"seat":0,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,11,1798528311829,'move_made','{"turn":11,"seat":1,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,12,1798528311840,'move_made','{"turn":12,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,13,1798528311853,'move_made','{"turn":13,"seat":1,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,14,1798528311865,'move_made','{"turn":14,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,15,1798528311878,'move_made','{"turn":15,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,16,1798528311890,'move_made','{"turn":16,"seat":0,"move":"place 2 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,17,1798528311903,'move_made','{"turn":17,"seat":1,"move":"place 2 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,18,1798528311915,'move_made','{"turn":18,"seat":0,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,19,1798528311928,'move_made','{"turn":19,"seat":1,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',2,20,1798528311940,'move_made','{"turn":20,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',3,1,1798528312693,'move_made','{"turn":1,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',3,2,1798528312703,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',3,3,1798528312712,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',3,4,1798528312721,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',3,5,1798528312734,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',3,6,1798528312747,'move_made','{"turn":3,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',3,7,1798528312758,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('517894904',3,8,1798528312766,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507993020',1,1,1798528312818,'move_made','{"turn":1,"seat":1,"move":"place 2 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('507993020',1,2,1798528316184,'move_made','{"turn":2,"seat":0,"move":"place 1 red","by":"timeout","draws":[]}');
INSERT INTO "events" VALUES('507993020',1,3,1798528316187,'move_made','{"turn":3,"seat":1,"move":"place 2 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('507993020',1,4,1798528321290,'clock_restarted','{}');
INSERT INTO "events" VALUES('507993020',1,5,1798528321353,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('507993020',1,6,1798528321362,'clock_resumed','{}');
INSERT INTO "events" VALUES('507993020',1,7,1798528321371,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('507993020',1,8,1798528321378,'stand_in_changed','{"seat":0,"standing_in":true}');
INSERT INTO "events" VALUES('507993020',1,9,1798528321388,'stand_in_changed','{"seat":0,"standing_in":false}');
INSERT INTO "events" VALUES('792149439',1,1,1798528321498,'move_made','{"turn":1,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,2,1798528321503,'move_made','{"turn":1,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,3,1798528321531,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cat","cheese","cheese","cheese","cheese","cat","cheese","cat","cheese","cheese","cheese","cat","cat","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('792149439',1,4,1798528321536,'move_made','{"turn":2,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,5,1798528321540,'move_made','{"turn":2,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,6,1798528321586,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('792149439',1,7,1798528321597,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,8,1798528321606,'bots_hurried','{}');
INSERT INTO "events" VALUES('792149439',1,9,1798528321606,'clock_resumed','{}');
INSERT INTO "events" VALUES('792149439',1,10,1798528321610,'move_made','{"turn":3,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,11,1798528321614,'move_made','{"turn":3,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,12,1798528321619,'move_made','{"turn":4,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,13,1798528321622,'move_made','{"turn":4,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,14,1798528321625,'move_made','{"turn":5,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,15,1798528321627,'move_made','{"turn":5,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,16,1798528321630,'move_made','{"turn":6,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,17,1798528321632,'move_made','{"turn":6,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,18,1798528321634,'move_made','{"turn":7,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,19,1798528321637,'move_made','{"turn":7,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,20,1798528321640,'move_made','{"turn":8,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,21,1798528321643,'move_made','{"turn":8,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,22,1798528321646,'move_made','{"turn":9,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,23,1798528321648,'move_made','{"turn":9,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,24,1798528321652,'move_made','{"turn":10,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,25,1798528321656,'move_made','{"turn":10,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,26,1798528321659,'move_made','{"turn":11,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,27,1798528321661,'move_made','{"turn":11,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,28,1798528321664,'move_made','{"turn":12,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,29,1798528321666,'move_made','{"turn":12,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,30,1798528321669,'move_made','{"turn":13,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,31,1798528321672,'move_made','{"turn":13,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,32,1798528321675,'move_made','{"turn":14,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,33,1798528321677,'move_made','{"turn":14,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,34,1798528321680,'move_made','{"turn":15,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,35,1798528321683,'move_made','{"turn":15,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,36,1798528321685,'move_made','{"turn":16,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,37,1798528321689,'move_made','{"turn":16,"seat":2,"move":"steal","by":"bot","draws":[{"label":"tie-break deck","items":["cat","cat","cheese","cheese","cheese","cheese","cheese","cat","cat","cheese","cheese","cat","cheese","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('792149439',1,38,1798528321696,'move_made','{"turn":17,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,39,1798528321698,'move_made','{"turn":17,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,40,1798528321701,'move_made','{"turn":18,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,41,1798528321704,'move_made','{"turn":18,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,42,1798528321706,'move_made','{"turn":19,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,43,1798528321709,'move_made','{"turn":19,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,44,1798528321711,'move_made','{"turn":20,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,45,1798528321714,'move_made','{"turn":20,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,46,1798528321717,'move_made','{"turn":21,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,47,1798528321719,'move_made','{"turn":21,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,48,1798528321722,'move_made','{"turn":22,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,49,1798528321724,'move_made','{"turn":22,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,50,1798528321730,'move_made','{"turn":23,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,51,1798528321736,'move_made','{"turn":23,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,52,1798528321739,'move_made','{"turn":24,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,53,1798528321741,'move_made','{"turn":24,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,54,1798528321744,'move_made','{"turn":25,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,55,1798528321746,'move_made','{"turn":25,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,56,1798528321748,'move_made','{"turn":26,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,57,1798528321751,'move_made','{"turn":26,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,58,1798528321753,'move_made','{"turn":27,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,59,1798528321755,'move_made','{"turn":27,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,60,1798528321758,'move_made','{"turn":28,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,61,1798528321760,'move_made','{"turn":28,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,62,1798528321763,'move_made','{"turn":29,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('792149439',1,63,1798528321765,'move_made','{"turn":29,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('131133940',1,1,1798528321833,'seat_given_up','{"seat":2}');
INSERT INTO "events" VALUES('131133940',1,2,1798528321838,'move_made','{"turn":1,"seat":2,"move":"tip cat","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('131133940',1,3,1798528321843,'move_made','{"turn":2,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('131133940',1,4,1798528321846,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('922440013',1,1,1798528322081,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,2,1798528322093,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,3,1798528322105,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,4,1798528322121,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,5,1798528322142,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,6,1798528322152,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,7,1798528322164,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,8,1798528322176,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,9,1798528322193,'move_made','{"turn":3,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,10,1798528322208,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,11,1798528322221,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,12,1798528322235,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[{"label":"tie-break deck","items":["cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('922440013',1,13,1798528322250,'move_made','{"turn":4,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,14,1798528322261,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,15,1798528322274,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,16,1798528322286,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,17,1798528322302,'move_made','{"turn":5,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,18,1798528322314,'move_made','{"turn":5,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,19,1798528322325,'move_made','{"turn":5,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,20,1798528322336,'move_made','{"turn":5,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,21,1798528322349,'move_made','{"turn":6,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,22,1798528322359,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,23,1798528322371,'move_made','{"turn":6,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,24,1798528322383,'move_made','{"turn":6,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,25,1798528322400,'move_made','{"turn":7,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,26,1798528322412,'move_made','{"turn":7,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,27,1798528322424,'move_made','{"turn":7,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('922440013',1,28,1798528322436,'move_made','{"turn":7,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('127015013',1,1,1798528322463,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('127015013',1,2,1798528322491,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('127015013',1,3,1798528322509,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('127015013',1,4,1798528322527,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('127015013',1,5,1798528322540,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('127015013',1,6,1798528322554,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('127015013',1,7,1798528322572,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('127015013',1,8,1798528322585,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('127015013',1,9,1798528322602,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('127015013',1,10,1798528322613,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('597406413',1,1,1798528322712,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('597406413',1,2,1798528322726,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('597406413',1,3,1798528322742,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('597406413',1,4,1798528322815,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
CREATE TABLE grants (
	room VARCHAR(9) NOT NULL, 
	hash VARCHAR(64) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, hash), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('615520331','147d29a7339f110896e863a10e872a307b537bf99048bfe809ba1a73a4d2eb4d','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('615520331','4b887a92e4807742fe8899167ce0d702ed4099d6b9063b9ea168b0755359a3db','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('615520331','42a855d6058614b7f63a1031a03c5ad9770a2eaae33f324f500d298cf5805da7','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('615520331','53a1f19f066ef88f3abbca1ee5386420ff3cb512366048ed478fa8a51d91bcac','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('517894904','0376a23a19394af00defe8e2206206da8e01c5c8b805f1e3f74059cb50e48116','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('517894904','dae2f7f4589e751e95fe2bfd290e54941f8e714c29f9a4f71b271dfce15157b1','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('517894904','15a8303b4b9ec3f427b94cde75d17bf0fbef0d41fd7abc32f0bb7e2f123b9fe3','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('517894904','b73f9281aa91eb0287d95b8dd23341347ada333edd1f63446ed20350aaa8ad0c','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('517894904','073d955b1f3db48c98afa9ee0f1f42cc2d2fa807803e299a2aba16009cc7dc2b','{"member":3,"is_browser":true,"is_revoked":true}');
INSERT INTO "grants" VALUES('517894904','4a11438b5833467d87abf4ef53ee4e120dec630a485bb5ecd7efcaabe87ec575','{"member":3,"is_browser":true,"is_revoked":true}');
INSERT INTO "grants" VALUES('517894904','4d6b30d8de08f10de4df45f51eaecf3323aac789b8cab8500682a1f34f36a8b6','{"member":4,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('517894904','5b1769d48e7886ab236e93346a5dd8eb0fd38e81fc6fb2b9a20803f5d08b4a5e','{"member":4,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('517894904','21774a2723ce9d7677648e147a9bd256e28ebb2e7438a1c24274c3667a73c2d6','{"member":3,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('517894904','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','{"member":3,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('507993020','0309ed03f544107f12c9cb2ae9fba88f9a57be53ecef04ff41351fae683813a8','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('507993020','cb8eb316e6aaac786d2d773f405795ae05ead3350d036c1a2462935c76015bec','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('507993020','0d3517020911270aacb446119b10a796414be14090b0ad5fe27f6a2508a0e810','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('507993020','e12a81320dfd64aea1af855fee63130cd3ea1207a0830abf80929111256b0696','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('908396509','228d936ab03a98c414e94fd7d7eb5d0f52e2da0c046a5cfcab1b2318dd3ba13b','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('908396509','3ac934a017b08ee8d8f512fec41c110d3b8797fe280e383033cb83ad7ed68cd8','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('908396509','87e3335bc716765ec02e9529f6f3003a59a0a3ed26bff2a1bd25e06909ffd573','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('908396509','b05e9ecbf410abc2184e3a683620b8ac397e4553e52c1c760d639dcf3605947b','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('792149439','0144ada2f3c2fdbdc18fd4ef470d77238c2eddb0a2874c8ef47564987b350f3a','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('792149439','58fbb53f506900f112ccc397724dc42d6c6cfebd58c8395a2e7fa9b799e768ed','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('792149439','3e2376d78133a1c2840c733452967c76822685fea3257a8684fe1198ff2ef6a9','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('792149439','51be17ea03110025ad741b8fc714f15a502c499db1543355bd783f0ae1d74441','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('131133940','2ff65ad0adf6bbed423e9095331e03e169ea2aa25fd72dd34ec2884c3b9c3705','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('131133940','31414ec0ea022497a41dab8ec5b8c8d8d0476c9c6d26e73136a4ff5f741df068','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('131133940','ae321ad2fade7bd22bd4cd64a2706b3402100376c95a07c769b38d81a87f2e3b','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('131133940','bf5c150f714e66b8b8885311677b288d44d5953d9d3d4874e12a7e718a970744','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('131133940','28dcd2cdd9fb815599fabd05e7cc58338ec8dc724a9db1e256b036a253fb148d','{"member":3,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('131133940','79ae306e05118b2b33335dbc3eaf880807fa84158772b6342e2ad02e7baad4ce','{"member":3,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('385072813','175d1d380137aaa502b57f3328d61a1b3f4187e4408fa6f60c7495fefe8e52b6','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('385072813','682b523d1c4a85cb911febcb4937f258b54c15da054cd95dc6faa66dec8d0ec6','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('385072813','07b757d6d90d60d95eeba224762b315ba0e9d06216a74add7426dff1a4f3f917','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('385072813','3c00a11a65eff72a1ff13d80229fd0a2aa94ceea6330f66299a0812271ebfad2','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('385072813','b53afe08ba1d59e474505b606295f73019a6fdf511005942f0817db0e1b8e9a5','{"member":3,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('385072813','fd71364c2eb51bb97fe0a5afeec0787fc47bb1c971d34109f04b8d5c7dc811d7','{"member":3,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('385072813','14d78a602bce3e185bda670adabbe98afed1e096b3fb3163255a234701eb63f7','{"member":4,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('385072813','16bf3347e54e4f2fd5114e630136df74a0d36c2ab63762dbe8e19b5bcbe9408d','{"member":4,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('385072813','2ec586eda159df3765694fdede22d9af1d594d657976de5f649cf901504e5315','{"member":5,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('385072813','985030ccae4b75abf1a53f2a5ca5b94e4d59b2bc57420e418327cf0e1dcbcece','{"member":5,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('385072813','ef389f86b499210d305654592ca3209819454d3d2d39ddab8de76e75ea2e4ba0','{"member":6,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('385072813','f7a10b8bb4930ea0e49c9d55ecd2e78e088cb59e4481f2e0fbf0ad26e70b4651','{"member":6,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('385072813','a0b2be573f4a122ab8ea321b196e7be0f4bc9cfc0484b059f1d808245fe38c79','{"member":7,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('385072813','d4d2d7b8b30daa677aac1b3a815b25c77705abd99c024a348620edb59e7bfa51','{"member":7,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('566425746','d5b71cffa2105ed647ef83fc0b76e8d4303b79994d981c1073275eb305dcdedd','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('566425746','fd5376a67a49e12df607bd5dffca6b6098fcaf6d3c8aa42989094a5b2c5b1a74','{"member":1,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('566425746','d129278786a522da070a8a5eac9a9bdfdd77a5ebec1a17deb20195e3dfa2c850','{"member":2,"is_browser":true,"is_revoked":false}');
INSERT INTO "grants" VALUES('566425746','e873ea9c718f0ba07095e78b0f5c137106459d65ff26f324dd451f8424585b2f','{"member":2,"is_browser":true,"is_revoked":false}');
CREATE TABLE groups (
	room VARCHAR(9) NOT NULL, 
	version BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "groups" VALUES('615520331',5,'{"code":"615520331","next_member":4,"host":1,"acting_host":null,"lineups":{"615520331":[1,2]},"queue":[3],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null},"claims":[],"next_claim":1,"announcement":null,"night_ended_at":null,"is_closed":false}');
INSERT INTO "groups" VALUES('517894904',18,'{"code":"517894904","next_member":5,"host":2,"acting_host":null,"lineups":{"517894904":[2,3,4,1]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":true},"description":{"title":null,"call":null,"next_night":null},"claims":[{"number":1,"member":1,"keys":["8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2","f4a74dd4a486fd3071272e0ec25daa59acea1cbc7616e82cc0d2973025fb219e"],"at":1798528312028,"refused":true}],"next_claim":2,"announcement":null,"night_ended_at":null,"is_closed":false}');
INSERT INTO "groups" VALUES('507993020',5,'{"code":"507993020","next_member":4,"host":1,"acting_host":null,"lineups":{"507993020":[1,3]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null},"claims":[],"next_claim":1,"announcement":null,"night_ended_at":null,"is_closed":false}');
INSERT INTO "groups" VALUES('908396509',2,'{"code":"908396509","next_member":3,"host":1,"acting_host":null,"lineups":{"908396509":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null},"claims":[],"next_claim":1,"announcement":null,"night_ended_at":null,"is_closed":false}');
INSERT INTO "groups" VALUES('792149439',6,'{"code":"792149439","next_member":5,"host":1,"acting_host":null,"lineups":{"792149439":[1,3,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null},"claims":[],"next_claim":1,"announcement":null,"night_ended_at":null,"is_closed":false}');
INSERT INTO "groups" VALUES('131133940',5,'{"code":"131133940","next_member":4,"host":1,"acting_host":null,"lineups":{"131133940":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null},"claims":[],"next_claim":1,"announcement":null,"night_ended_at":null,"is_closed":false}');
INSERT INTO "groups" VALUES('385072813',15,'{"code":"385072813","next_member":8,"host":1,"acting_host":null,"lineups":{"385072813":[],"597406413":[1,2,3]},"queue":[6,4,7,5],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":"جمع پنجشنبه‌ها","call":"https://call.test/1","next_night":1900000000000},"claims":[],"next_claim":1,"announcement":{"number":13,"text":"Dinner!"},"night_ended_at":1798528322630,"is_closed":false}');
INSERT INTO "groups" VALUES('566425746',3,'{"code":"566425746","next_member":3,"host":1,"acting_host":null,"lineups":{"566425746":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null},"claims":[],"next_claim":1,"announcement":null,"night_ended_at":null,"is_closed":true}');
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
INSERT INTO "matches" VALUES('615520331',1,'615520331','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":86400,"seed":"ad1618148c78c205ffddb1b7c2a7f0795536886fca851637657199781f14132d","draws":[{"label":"doubled colours","items":["green","yellow","blue","red"]},{"label":"action cards","items":["yellow","green","red","blue","yellow","green"]},{"label":"goal cards","items":["red","yellow","blue","green"]},{"label":"first player","items":["0","1"]}],"started_at":1798528306111,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":1,"bot":null,"brought_by":null}]',1798528310573,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[0,0],"resigned":1},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":0,"chances":0},{"kind":"caught","seat":0,"times":0,"chances":0},{"kind":"goal","seat":0,"times":0,"chances":0},{"kind":"bluffs","seat":1,"times":0,"chances":0},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":0,"chances":0}]}');
INSERT INTO "matches" VALUES('517894904',1,'517894904','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"c6b93d0de80594925611fcd0de4c534c22af7803b8ecee5e461b7df1c5c0b437","draws":[{"label":"mouse cards","items":["3","4","1","2"]},{"label":"deck","items":["cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["2","3","0","1"]}],"started_at":1798528311363,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":1,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":2,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":3,"bot":null,"brought_by":null}]',1798528311665,'{"game":"cheese-thief","result":{"winners":[0],"scores":[1,0,0,0],"resigned":null},"awards":[{"kind":"liar","seats":[2],"count":3},{"kind":"trusting","seats":[1],"count":4},{"kind":"detective","seats":[0],"count":3},{"kind":"honest","seats":[0],"count":2},{"kind":"unlucky","seats":[2],"count":3}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":2},{"kind":"believed","seat":0,"times":2,"chances":3},{"kind":"believes","seat":0,"times":1,"chances":5},{"kind":"lies","seat":1,"times":0,"chances":1},{"kind":"believed","seat":1,"times":1,"chances":2},{"kind":"believes","seat":1,"times":4,"chances":4},{"kind":"lies","seat":2,"times":3,"chances":3},{"kind":"believed","seat":2,"times":3,"chances":6},{"kind":"believes","seat":2,"times":2,"chances":4},{"kind":"lies","seat":3,"times":0,"chances":1},{"kind":"believed","seat":3,"times":2,"chances":3},{"kind":"believes","seat":3,"times":1,"chances":1}]}');
INSERT INTO "matches" VALUES('517894904',2,'517894904','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"a1ef1f05f603d5dd35759db8667a0556206d412a69209175f61a53a45ef25f3f","draws":[{"label":"doubled colours","items":["yellow","blue","red","green"]},{"label":"action cards","items":["blue","red","green","yellow","blue","yellow"]},{"label":"goal cards","items":["green","red","blue","yellow"]},{"label":"first player","items":["1","0"]}],"started_at":1798528311691,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":1,"bot":null,"brought_by":null}]',1798528311940,'{"game":"lady-and-tiger","result":{"winners":[1],"scores":[-3,-2],"resigned":null},"awards":[{"kind":"sly","seats":[0],"count":3},{"kind":"exposed","seats":[0],"count":4}],"habits":[{"kind":"bluffs","seat":0,"times":7,"chances":9},{"kind":"caught","seat":0,"times":4,"chances":7},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":5,"chances":9},{"kind":"caught","seat":1,"times":3,"chances":5},{"kind":"goal","seat":1,"times":0,"chances":1}]}');
INSERT INTO "matches" VALUES('517894904',3,'517894904','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"2258d41e43eaa75b85b3882341e655d2aaf8f77b751e8e295d23e65a0d6615d7","draws":[{"label":"mouse cards","items":["2","1","4","3"]},{"label":"deck","items":["cheese","cheese","cheese","cheese","cat","cat","cat","cat","cheese","cheese","cat","cat","cheese","cat"]},{"label":"first informer","items":["3","2","1","0"]}],"started_at":1798528312677,"restored":false}','[{"member":2,"name":"علی‌رضا","face":1,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":2,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":6,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('507993020',1,'507993020','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":3,"seed":"b420c4cb25faefd060746719d7558cb23f7b84fc989f0580c2ce7b0eb4aeacbe","draws":[{"label":"doubled colours","items":["yellow","blue","red","green"]},{"label":"action cards","items":["red","yellow","blue","blue","green","yellow"]},{"label":"goal cards","items":["red","green","yellow","blue"]},{"label":"first player","items":["1","0"]}],"started_at":1798528312815,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('792149439',1,'792149439','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"},"turn_seconds":0,"seed":"bfdf89d10163dd75f5bf5b70c96f2e80bd320a3ddf60634d55de5acbe4054d2f","draws":[{"label":"mouse cards","items":["2","3","1"]},{"label":"deck","items":["cat","cat","cheese","cat","cheese","cat","cat","cheese","cheese","cheese","cheese","cat","cat","cheese","cheese","cat"]},{"label":"first informer","items":["2","1","0"]}],"started_at":1798528321490,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}]',1798528321765,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,10,10],"resigned":null},"awards":[{"kind":"unlucky","seats":[0],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}]}');
INSERT INTO "matches" VALUES('131133940',1,'131133940','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"b3ce1cb8cc61579537e72d0551c25757980abcec912812465479d477460fc6a4","draws":[{"label":"mouse cards","items":["3","1","2"]},{"label":"deck","items":["cheese","cat","cheese","cat","cheese","cheese","cheese","cheese","cat","cat","cat","cat","cat","cheese","cheese","cat","cat","cat"]},{"label":"first informer","items":["2","0","1"]}],"started_at":1798528321823,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":1,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":2,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('127015013',1,'385072813','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"8c7b2d156db00f74e828c48caa6e9e36429c0522c65981b32663a3af5426da22","draws":[{"label":"mouse cards","items":["3","1","2"]},{"label":"deck","items":["cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["2","1","0"]}],"started_at":1798528322053,"restored":false}','[{"member":7,"name":"Shirin","face":6,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Leila","face":4,"bot":null,"brought_by":null}]',1798528322613,'{"game":"cheese-thief","result":{"winners":[0],"scores":[0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[1,2],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}]}');
INSERT INTO "matches" VALUES('922440013',1,'385072813','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"9d74989e0fb7f2e24bcbb09e9a7811fa10bb104975721d97a8d5852cf2d276c9","draws":[{"label":"mouse cards","items":["4","1","2","3"]},{"label":"deck","items":["cat","cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","2","0","3"]}],"started_at":1798528322053,"restored":false}','[{"member":3,"name":"Maryam","face":2,"bot":null,"brought_by":null},{"member":6,"name":"Kian","face":5,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":3,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":1,"bot":null,"brought_by":null}]',1798528322436,'{"game":"cheese-thief","result":{"winners":[3],"scores":[1,1,1,1],"resigned":null},"awards":[{"kind":"unlucky","seats":[0],"count":4}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}]}');
INSERT INTO "matches" VALUES('597406413',1,'385072813','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"10e418ce041d1d415aab007a26891c4857ee46b1beec465da878506b5236985d","draws":[{"label":"mouse cards","items":["1","2","3"]},{"label":"deck","items":["cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["0","2","1"]}],"started_at":1798528322667,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":1,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":2,"bot":null,"brought_by":null}]',NULL,NULL);
CREATE TABLE members (
	room VARCHAR(9) NOT NULL, 
	member INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	next_member INTEGER NOT NULL, 
	PRIMARY KEY (room, member), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('615520331',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528324351,4);
INSERT INTO "members" VALUES('615520331',2,'{"id":2,"name":"علی","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528324356,4);
INSERT INTO "members" VALUES('615520331',3,'{"id":3,"name":"مامان‌بزرگ","face":2,"bot":null,"muted":false,"brought_by":2,"link":null,"gone":null}',1798528306083,4);
INSERT INTO "members" VALUES('517894904',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528324385,5);
INSERT INTO "members" VALUES('517894904',2,'{"id":2,"name":"علی‌رضا","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528324390,5);
INSERT INTO "members" VALUES('517894904',3,'{"id":3,"name":"Maryam","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528324394,5);
INSERT INTO "members" VALUES('517894904',4,'{"id":4,"name":"نیما","face":6,"bot":null,"muted":true,"brought_by":null,"link":null,"gone":null}',1798528324399,5);
INSERT INTO "members" VALUES('507993020',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528321351,4);
INSERT INTO "members" VALUES('507993020',2,'{"id":2,"name":"Gone","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed"}',1798528312801,3);
INSERT INTO "members" VALUES('507993020',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null}',1798528312810,4);
INSERT INTO "members" VALUES('908396509',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528324454,3);
INSERT INTO "members" VALUES('908396509',2,'{"id":2,"name":"علی","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528321430,3);
INSERT INTO "members" VALUES('792149439',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528321489,5);
INSERT INTO "members" VALUES('792149439',2,'{"id":2,"name":"Watcher","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528321501,5);
INSERT INTO "members" VALUES('792149439',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null}',1798528321473,4);
INSERT INTO "members" VALUES('792149439',4,'{"id":4,"name":"Fandogh","face":1,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null}',1798528321481,5);
INSERT INTO "members" VALUES('131133940',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528321821,4);
INSERT INTO "members" VALUES('131133940',2,'{"id":2,"name":"علی","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528324514,4);
INSERT INTO "members" VALUES('131133940',3,'{"id":3,"name":"Maryam","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left"}',1798528321817,4);
INSERT INTO "members" VALUES('385072813',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528321983,8);
INSERT INTO "members" VALUES('385072813',2,'{"id":2,"name":"Ali","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528321997,8);
INSERT INTO "members" VALUES('385072813',3,'{"id":3,"name":"Maryam","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528322002,8);
INSERT INTO "members" VALUES('385072813',4,'{"id":4,"name":"Nima","face":3,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528322006,8);
INSERT INTO "members" VALUES('385072813',5,'{"id":5,"name":"Leila","face":4,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528322010,8);
INSERT INTO "members" VALUES('385072813',6,'{"id":6,"name":"Kian","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528322015,8);
INSERT INTO "members" VALUES('385072813',7,'{"id":7,"name":"Shirin","face":6,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528321971,8);
INSERT INTO "members" VALUES('566425746',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528322853,2);
INSERT INTO "members" VALUES('566425746',2,'{"id":2,"name":"علی","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null}',1798528322863,3);
CREATE TABLE notes (
	name VARCHAR(96) NOT NULL, 
	at BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "notes" VALUES('probe',1798528321216,'6cabd15d264cb7a513f4a936acc298dd62faaa65b9d060b8cade2d5267700d116e59f912772aa31ce71fa7404e6c63c9301171bfeecae70c038ba0a84543c223e1aa6f451a21e3ea82df3be56ae83d1fe7e0b59c9338fe0aea8b3a05874c3858990e3c052570a50a1ba82f157637cc948b6e52c0dc90ca31b3d85e215c66df0508642a3b13a7a646cf461078f78c8de4dc4bd1f08a1d26290435378f0dbc3e69206d0313e600162551b3db97222948e9234437e894176d549c63c8edce415aafb32e7b68847d42d1d027808835eea0965500be3897be15f4824c573dbfbb14b7b569a2a037a181ed0fb77b94556115d03e32a08a39f7e60fff47e6495fedb381c18acae925e0afd6e2cbe10da792f7c19e52d86bf497f2b128a32360ecc0dcf999e00e72806d47ae8ef78d605652d16aab9125b41f9ef7754cf8b843dcd56be1871b71ffb5183f984b25b2ed2e105eec8d7edecf9e23746e94370dd001a250f63052d448369bf4c01a0ca721649f8478802f4a5f36e8f1cc76d7230759c076b4532d6e2bbc22132d0d8ce23aaa54983a11637ff59845f721b9ec2c71ff73ba52421b58904b628bf4698eb28fe24e89e6df941a84738b2f1fd4d8993f31f0ff1cda5bb6c09b89537b2137f846b245bbdb10f55ae369ea960af436b68805e56f90959544495e85577cbf56f5525ef16010cd3b5c9be06164e5353173b946c48bc7987fa5a04fdeff6b010a43b8b30c3cdefc98946aab6178ad9878a8a500a6ef9f9c19fe691608fa0d1be8cbb6ff7af8e401c71e225d30a3184b3b569cb4d3c000cf056db96ec327d8d97ff9bf6d6849a2d928bfa30b10ec8c060fc2d4d755da3cb9e83fdc407c05d1aca60e0f49d161e03653c4b61f1efae56bcc615de52a683704f455fdb61288039854cc19808618a9b70f726cc11cbfe7d09f0fe8d4e5a1182fb29c81e5f63099d6e798290b595b1353d182a86c745d0ac4d72a917cd343299a4cfbeaa59853b82b6e9833270b94544634ef86f0608fc5787f336b987c0b0864180e7c0a6af4b8b70f7b5324f5f4f911b540483801a309e06943b418a883c94da3ec8a38fa56d1e254e864a9ee96e23432a10b2c6ff3ea23b07c4d92586a7c7169c5fbb2c3779c716f86df3b600babed0e0147f91d1cf3a2bc08a1be2c45be883914be371c5680f46647f398583ff4a093bdf75126cf0d31d74651fcccc051ee491fc8b48095d91966e110561b864433a7f69ba3fbedc5e3ddcb2eee70c875ab58ade902e18ecfb976039b4e16e3de54e18624e68844e0c5559b7d74c8e75c62fea9b4257b6fa6d01af54875f492cc82f8b1d73e52fe3c1a44291c41b0de3a781885e152f578f69775a62b1d541679c50b462b774280f67c1ac15ed568ca5b7ac4b2750a66b8493505d8c3aa9973268ef957e00f15068383a10ff4170d62154d05bbd1719660d5ac81b0868e68a198982a3823bb837a520619149035a5a4b2fa9e34ef29ea1920010d6b31e0f707a3a0172e4a5696bae5f0840e4e0cf529d3584b1d4c2ef2b76773e814ddd252bb2221efa046c041b91fed503768ae6d0f25ae0e02474ea2db953e47b6d2befdffa6b2b561a2e41f7733432017094ab27842b1bd98ad6cb96e8a3c0c4ed45a5e27e0477a168f4e133b3fb47dc7e83a8326e71d6637fdaa39ed677e60ab816fe2e4f3e733da51b48251ff2c2313072fc1f2ceb21ffed019280eeb261d0661354e629e937cf8bb53dda043b3108d1cb02c1e52ab7d8a3c5c6411cc7360de36b27a59119ab46c5b7840ef4e8976f580f9209771f0edf9a190e927a70654b3603f7ec44975c78147b3fd50f90c3f21226d53a9b2431c72802061e629f21755a7b671a5615d40c26995d9a295633a70147ad23db81034a4bc48377d68629931968e8c11807f6ad15b674525c8e0480bc7059ba0c116c3c6d3bd2a9016e3879e7d5dffda709306e93e102e72c71e3b61a8f7dcad0d77f3cf505b27b79eb5e99389b924e43c0e39bb3d0dcb52069837c0cbda04dac8707db79616081188a8828f39bf933e5e7efbc1c192f253bfa8fbf7988a6e93b7e717cdc9196d253662ae95bf217f28672479f6f09a120ed1b9a3c197ed177ea88720284cce8361cebf24850370304204d74e41b297951cf0c208073279c66348898183256acbd72ffad060cbe6b4fc77aea96d58059154832af944dc257278715fcaf054fa85fcb75caeab1848ca5d5892664862fc4c1f5e98b3aef1bb0feac5296194374dc49baa8f9665bb0e72858b41bb9c7a82a4b191383fb6d0d8d09ab4998505b0c0b58326542a00a90750e63c58b55e3302753e3598a419aa3d75b6443019904b4b598c728f84ea78278b3eee5c1632e280f46491edd7180037c3471af6870e6e71090fd0584625bbec8c5200448f0ee52b950900cf9421f04cf7145ed56702d74741ce838be4eca9739366d78512b892b554c024ddf81865cb435d985f7cb0f54acdf8f5da1806a72c39aed34b5cce1668900e38e81adbe68429ee3a1091a6280d6fa845a4e8ccdb5e6916b11ef9f748748b6d0479c44381f36d57a1b140b52c624d25ded2a9bfbd3aeae63abe4c392dbbdfd94ed2ee6d80fa56c0420666c6338db1d6bc661997ca7efec290d4deb1dcc3daa087c021648e39957093c5658ee6771a3c6565e27e2e267e4156f27210936813931bcccd382cf446eebb70dde3b97e1558753e76ba0306f141ce18312b2fc6e9036a92b83a1e880ba58ecfd5d7f6994a802b0fe4e09bad3672261ab4e9e79e7a4b243fccacf0a4996a58b8bb92ca0b76e7dbef155f6d64b39d7a75c42cfa9480341dca35b2398c0f6441bc7752925ec057a1bd07bddda44d90e71fd974a146fce6a07e68d7b6d7ef8a54e53e47f105cb6fd34d829c7be64ea33f4858a1686a5cee3ebad5f313076cac41440c68b1fa8e86fb217b2183c5da56aa60aa6e905e084d874ae7914d99d5ceb9a27d8780e8d3fb38f80b87ffd7f05604157743236fdf58c6744a7b8239e471302e3b4562f2a64ea4b8112cca2fa05f78cb816e4d19a23f4b20378b0ea7fc02650307c3e27a4e6f58e40ee4d5387cebe724a8d33284f32f9973bd6db712e9d217c1a352bba57b2ab4bcabc0dbd109ad8e7c6ad8870c3f06e2bd54eb82cbc3fe04ff5a2c14874a80ad4aada2f33ef127a65585456ef9484242b3f015fd76bb9b9129dae4984b7232fb5de58a385db83cf0e64dc2cdf391e7a4ab34516cf6be579f520662cdc1c98b705321f8453fa88e8e93ea983a4fc9975cb723937b78731a93d80068b7e1f5fcf6f4200c36c9b161eaefe1e6b4c3759f50486c83b205b29e764baee11e4f602c00c023e07e97ad282cbc491480f4c026373cf3403b335864bde615ed202d1a2edff6cb3cdafd625f50ac45ea1dd11d85df9d12fd132e4774a8f75b9daea48fc607c2f2cbe97f17836af89342ac2b0c94228a04d52f9b431e2c9819c226c88a3cfe773bd1bb7489c964423c7af72235f5214f845ed4f6eff2a5ac5ac2f624900eb1b05357beaff5b5a5b1bb967fb8d5354d79f6a23a9d42fa889f9919403e01f3ba5a4089b9f29ef84212ec3bd25554065dca53e7183f340a80d5400cee5f169d974b90a99108e76ca1f0e12df75e87dadfce1395f6a246a2bbc59f699d75dd58836887ed930c067c6bbfe9f1c8d5582dc31daec3bbb728ea492f25ea9609fb316115a49c6527a6bdbf7976a1bf194e519d350956293f0ca45899e9dc700dbba3d562d055169b12f5a8f5e238bf0565f12a87a5701ccf6f1a2d0591f7dc15e8c2edf9bc63b862a4fdd07f718b99aa1d68407e735a358379d6ebd7ad9e0e42f72a8058c497c7a95134b8ff25143ff9cf4f603d10cb2bf932d7564146e254e0e2b19389cb127c28153bcbcd75a9c768c30c0da646c4d670e417f5a06cdb52e59042de54115d13957dffbfebce41385f02789856e4d100396212fef9f32cbef8c637cd50553894563557dca9bf7384e7ba6b34a307e6674e9bffe48bcc34936cf9201c0013bba22980e5fdeace37a6cc6d8800068a040df16a4b7df6441a2e49d10a52907ba0fbec22b4d5b3bd9c52aeb9d116680ae0a0559195b4df974d26eff669d57dc0a8e0a46e45da2713f32ce9f51f071a85aaab6f623dc0795b5e7c6e62a83512565181bf912a4ec7a5ca5eae283058e394df7f001823f2add86d581f7001ad0a09e9691e4503e6860f5d6f06aec6f6c4f0c3a7a473ec52bcddff58c083d64371bdc79e81d5c056b54a74c90d33f8e9ca7913f00673631c76b003b83787d1006203dc4700bf1a18121699a3b234b277d332515acd62cea8b0ea719076c5df60847168eead05ab61d6feafc3c0ddde179b9ee70ace80b02f270739c47563a37e63e0eeaa9de7dc02ec4470b2bc34d85091fb3eddd559051fb89b74b832e88a454e5b90a4a823904bb58b19f0474addd412c195f692d89491fcda674eb382b7db02bc5e1020385e28ff7c732fbac6217aa37ccf69a5a34a9de5f5e1ffc319415fa93fc9e93bd436d0ea2f7de75ce12b96f3ca3549099c466f86c5159619d3694374bd661bc9a1628afb2a0ffb987015acf25d30035173fe9c480b004beb65640b6988b1bb04ca9d9a0eef8f482e2edd5c526078dff906bd31c9ebbab69c6d08fe9edbe267d26f39fbe4f9b96f1e36ea7b63594eef6d937848a2a8045bc709f2e186040dadafd42ea65a04c6c1048e69f49cb84c9e070ed78bdc52b14035ae8eedfe4fa498ba9904d07032d846f48571d682d2080b0c0ec58f140f2e99b3579a2f8ccc22140d8c3c2856e81f3b1a00c44068321fdf4736f182409c976fe0febecd402e24725a6dee64babc6f136cabf314f5b62aa4179131b18f1cf1fdbfdb03e3e22d87d985e392d1ec4ba45bf9c7175837427eaf2fecc96a597f0229b409fc3e5c71bc96e1578876f96399be53167c7a08424ad11434d19035ef5b1a7c1dc76a2d4f8466722640679b409d65fa6fc7402eb5c15049157e0bec7d9b28a75ef92ec332cf879140718d53e13199d13a1faa2f211ad62e24e1368725a65e0dc71089fb8aa3701cc8ba48db40c0a5a66c1aaf38d4219fe4e5035717b95ba2f2b21f2a92b4ac7f3938f1ce70a14175bebd02f637c3fe00f8d59b2e4133d0e8f5a148230fc07d88dd958e543f23602361c7d4f77f3a50ab1af87eeac65e9f211665d091d0eef104f667593197d0bdfdef0f5515c41db340e0715c1827883edf26311dca4d6f7785a4c806ad0b6fb36ed4830546d3d07a02e00ddac4890b607f93b476ec65c8f372539d4860fe1a548648bf0296b4973214b22b6153e644987abe1568206de009ca50a9873be3583cfe7515b0a6b0fdbb6c7f9864150b16965dbcc1c553e534531dd8916544916b73181879ec14af0a1690c41eda552cbff36e0aacd151e36881c6a1aa9e781cc207f75c23dd71a5856e5d2e7706ed7cb79a4bae4e6a1e9d89eed49867a01d899a8be2b3684c01acfce2cc94fde551eca1c33881905cbb7fb94131db0f1f5803b1b7e5e6136e8b9a1f7dc7b4b8c9bffa829398627ecf9e95cb042315986a3133b57899b49cc0ceafa5316b6e61f1ff5fabb21faba9cffe0fdd6a95c7bf77aeb33541a438e9129462009dc06f63970290b3d35ac50763dc10614ac8e3e2422b1e38ddf73c5a3eba3918870eb6d6b94c97113161f9cae76c9c31255d264ff82a071058a61d0cd75fa4ac87cf9d2278ca7d53009350d60df283788f34daa032f921649ce78c0e20b23828fdb17a1e2a8bae50326a381ffd435963e46f6b26b992a8ae3f0f557f5f4d43da474c5fdec0b04057a3dda04fc41f2ee893aa6ef1874440170e731bf125f76a1295d37ae814ab6f330c2b98a6ac2682111738e8a3848f7498bff45dacd8d0927af68e4d12caa94aebe39cc42d27c6602bd42798f2cf04bce478e00cda8af22d65d1f3da57a79466dc5ff1210877ccc0f7d6ceafb0be09cf94dc98dd4a6270dfb6c5da206451f2117207e5f1a0558bbde1667e630cc7af66a5e5c3bb6a236f5a895064791a14eadf705e1672a2f043dc763d3a407afba995e986d0236e6077cfbc95ee9dab9271f8132db067120560b6517dbda95720d8bbed5c81891635e880930d222487c255c911e7900a23a0d6ab11d9b374827cc63a2fa448b5fef1dd25f9d80129a40281b2ea6c747673e3e6738f2056fa9c01c10e90acf9d054d78e1e08f51d10e83ef0d71aa5ff5a033d6e7d1abf08dbef1d1dcbbfa7b9f5dc4de5cf132f133f4120f833f6a10592765d648ef6c261eba7ac46872474441fde0ac295bedda9ef7592d07dcc539a4227399870e75309e75e852865329c55a9bb84d11ac27bafbd5ad5265111c220dd2b8125d91f5f8b1493983633fdeef50036af76e0502bebbb7de12dbdf0d8094c42e817b9fb44f94a372ccd5e3494c8398afcd7c6fae831b7dd00ed5e5a5c2333ac48f5afd01367b4a9f479f9ba2c6232d86ffa96d1174d8a66a38f135835470fdabeeb1e9e75e30d53a211a222df9c39d37733749b63d0940e3c996432a5ba1111aa334ccc39a614c7e416b75db88aaf39af8fd5b2659b55973b69dc7c240386e34f935003e02d3b48b506d36d7675f07aeaf9881dc546b95938643bce1ad09bdea20f9d55a5720687ae6ffeba9e189a58f51ada40f557fb668c72f7f435ccb9e6868d17ee1fff7028f4378bf02e3073ced7d2278acbfeecbb4df050a422fbedbbfc976c2998d12bc9fcbb492b7e0ddfab5911d17b8452830f3463752f7674f4e08cfb387e46d06d627893c5b84f5384d1361d03e9192bcccd191b5bac274f919349f74deb62b302af06c9ba1377c8b607893b1d1ebfea1afa42fb6cd372f457febbff0f66fdebf33fb4487500117ec6b29bb868e8c91edf6030f9cef11ea13638dcb71398e4add9f7e6b4ac224eb56e7072f5cdf83724b5226f1cce647cfdae382329f5fdcbb40df6f78ef330e3e3fc971ba748975540c89d9b39810621a988450e66a91268efeb7258e57575caccef1b995f28e3b59edd68d2f2cb2dda5bbd4f7b2db80e65f4ecee8e92dc2b1577c4f422bd066bf9cc6d02ade7c6ab61ea4ce0aa46ed9566f71fddedfcdb20f069207872e29f27ad6e14bb7b43d6fd8a9bdf2eef47ce3e510aaee5a9f53ea82bc2498a69d37dfb17d93cc7e6a9e31404055ce433afd42690a39da00cdb57ce60056887183c38b0051a3420d327d67f986724a45bc1312b5654a12f41db4f5c88fe4cb5cd0b823eefb72cee4a720948e1043ef1a736db24192a73c9de5423f205320d037aadfcded9fdebefbebe85f0cdce26445939b10dddaab1e7a54ce7d22a3c7d9169e2b83ff3956790505d816ba97f3f4b8d153b3f9413b70279ca4b4045a281b65507f8ad5a1390dfbf7a4b763c0bd44df2e3024d411a79be93750a973223f08dd3411d4a94ac9cda5fc57fd641da718e302828da561674aa3afe57f8a51a91486cde3e45dda9acd564c4092ff752c8e4a35736df64682dd9959fe85ebf23438864f984866d89907fdca0324257b42494fed28c879031d0f2727acfcf01fdd16a8ab85d67fd2296420e518fe12dfb8e99067962f0012c1406f45c823365b2b28fdca70dae410371292892ef1f531920473d9a3671a9496213cbea58c9b12dc83f3d1c30040088ce4e3ef515ce98191f0658ec18a8dfb262555eade121feb483978fd6068c3e1068fa55b4f3a94b8425432c6e3cf19565b56e514df9d9c5d50165ab97a37b2cdde305a6e01c5d658a9f1ad20ba368cab90e828580c213f98df9a992129356b63de3db5bb449e1b4804defb1782a5313e9e6eef1e919bdaa35dc8890fa980b066b740262ce4b1e9f4d8da6769b0c84456765c2c0181d0874c3281c4136f45e3d3a5a05733f80a70c792e3f3fc90ba60ba8d2f882390f35e6a6e462508c101bbe3e80b677e0b34fac3ec85d00c0212461001984e832dbaf372cb5e70373b16abf1c3c1dd32cbac15ea47110a213cd097576ae7916e952294e4e8a609374cdf0079d43083aef3efa8ec06159dfa3bb5a65ee2c1c6226fa10b6390afc432381f15f0a543d32f4b2b15060ea0793881d53f4d63d87fb638c152be7a40ccb7df987e1943b1a3e4a64e675b2ac7b94bf08755a0926580ef072a6940ec54fb990ea31c134b58baf72787de9944c9d0bc6befb1e22440bb0a8c11d31a9b0817a71fe97e20b21322bc10b9f8dfdd286fe5f12c74da0437dbc7ee3409440d9f96ab383d8ce722018e5df05be44885fec86fe671761a9e82e908b294b3160aa294c2a90adffc081051e82ea4f70dd1d1a11fdd4ef67aee841087757cdbc3420ba585ff00b5c1d82638eb440a2100d3bfb952a91d1019fc1b91c8a5b9724caebcfd085771a2e80d05b79bcdcd6d9b4aed28796a6aecac8b8bd5d0f2c65bccb558839d5263598dcad4358e3d77203432a0d5c01883c918accc62f0f56e99ff74dc906c0323724ff4879cc4a3572c4a546f7c80f7e9f280480a2af18c894fd16810098ba3569b174f414a2611b344f322734d9546883ea71c2228b1ced50a77d2428f9b509ba51154d36f9fbad6b771dfc914a5ac5597d9fc556bb0d6305d62db2823eb30fb1d7aecaa360152a5add0b4f23e2d310953b37f453218a926a05ba8b91802c413093946a213ff37fe4fd6bc393ad610a02d699cdd898f928c5da9a86f3d8aae1a820142cb164f9dcdd23a315e3c35340a869affdfe306939914cbc6557b1b7f42a1c87fdf49ba29c531427ab804f4fcd65479c9eb0b949e2c6b072d952f3f7712777e6fb1f62ef98a516e1765565079d1500d2910878739c605678c5d394ec8ac2c14c5620b58e7619962dd998f7799e284c7daa2dd94779c6f9bc80d9798e2e8b67dd93326a6bd2338532428ba25edf03c3d2163367c1f4f70c5e9478022ef7f7d56059522dc36981ceb5e9b8c99e8123938d7216a471fe5883ba0e39805f148ec1b0fb0edb9996493dd0f5fafcb2e0165d582a569df91d009fcce50fc24be773dd9e1d431717d10e5ac1466fc41e6a9eadc53891fc264fd0ddc8f36171265ec2410dd84fb1c492668ca4c37d91b6f1db7460d0af6de639b08bca473ab90873ac416804e65bfd5ec46cb831943ff09c69b53104b62055834d7b4af6bf7d15496d114314396e87d00928b217eb8ef7d66fc0cb14cf13332d3ae2f3567bb6939084ec9df433942333ce40a7b8a8fa5fcc595180895677a26153f60fc1cd8328e2b6bce3e9e9858b25c00d294631fe0e2e6b37e0aef42ef62bb4f7a02f6c2309d409218746cf8dbd86b174a0f5710a06f00a439d8fa8fd60ad4109741caf508217df1c335cdcbdb632b1d0ebac18c1a1db089980310b744e6810ea48ab3bcac7812c30ed89645b63b28aa69a3917b239c7b70fe12ae3e7a9855f0a88d25887f975c56af8d200fb7c132b47e9580fde3d79137615a51897e573d9dac643022ffe25447349a72be943c8f4ab40f10bf5897d4c07bf651bcd99fa4d7381545f355331356e645ab4df921a06329ccaccd29037b9c6199b7664e676d90bd28fd55432aba3bd4dff391aef13ad1f0778aebe1be5f0e0a59e2cdf163fd7bd14a1375fe25f69733be93f54cdbe597bcefc1c9b36bdaddee1878b2d12200de1155043d8d2df2b3153554672b9b08508c0a04a89452ad2baa439660683c1de9fae05aac4aef87887e37b69d40500389638b380777a73873a3a437abed9bb8c83cb7b3b252ec6ae823dc66e371246e3ed84f2c87f8777ca9e4ab9b3539b7ffef7404ffa59d93a860c5482147a879b274182074d9b463564e68dd09321da91515fb15d27cf7f6dfd3d73e5e549f303e53c430e4247b2c29388a8edb8216030fa7acb2b66299f416189933d5e6f7090a6b33f4e70fc040098211ad26648f0f842a752647a91684a65677fb58a7be78a7c07a142c146ff750fb182ae4252d11a79ea5184a5ab94621f9f0726f3628ac8f5d1c61b6fe2c94e3cd9f14861a030856b68a295bee15eb7db7c174cf16eb313e101f41021a8d2f5a676946c01ecaba7c3325eb638de4b64bd354de993da16c01bb4b6a4fc544c0b9e4a894eef8093032411586ada9e396b08ac978b14d22c5e94dd1b4acb6a680e190e6200c2820cdb926ec2cfe3d13e7e9075999ca2f56824549806d1fdbf2b1c848fd24eef3742d6eb9577546f935ff0f79950a40cabd4e07f4f11ed7f94c046a3765382e27b62f3dd8e4863c7bc15f8b11bdd641b5052c99d6dcfde2e37f995bc2942300d6e0c8aa1f5c596dd5b6d6f189ff94e86e941692f2b5b42dce783d503bea9d78c812227fc4eb88743cc3ace6aa39f24fbe00a3301b5eb2a0949ed1f438228e0c2c8b2ce841395fc0edc92362ac9de0cb97698132c0743e5f62f1b7d2760737255fff3d77101700c9db1c7f660b774727539554b432f0d4fe30e058821dea5d4c04cda77b4d09d2041ff5471967331667ab81c24ab5afd1c7e69d40bddda4ea14809822f65650c8e71afae378f9f72795723ab4ad018c4ed3827aa745289f306b0548cfc21b4e6f3c54c78f3cefb02f7605f64236b18434576c6516c8c4b333be0744bcbe633b30687ecbf64457c6d24ca1d4febd0c7bb9b42747bdf9217df6993b0036a934f83d41e61bc5f415bacd16d55ccad4169eb19131eca0c16493b587bfbebb823db6c6c818304fc3179b42f3fc8e84360dfad8b83e634acb8949650cf0885af30b26395349e4ea1b412c9bc9356c3b41445dfe19a6021fb54f03ed02549a53f2a3d6564f0f33f7d414e97f07d498624622b71abde8536c74a2964479f62ffbd7b928e94202d4b1e3692691f8e899fd39ffe74e6b306fe4e4ba78b2aa0372f6eeef4f60c317425deb9671544cbd73f9931742a3494328d2cc0a8cec4f23ef3aa6cba72fed33f3dbff115e4e022116311c1cd9db5523e981eec7d3524e6674c814b3d330c0e1cf31f78fc2eda54ec340060040f7dcf7f6f0dfc970b298907da73a893d2a5604e068ce99a8f2732b4173fee281da7c8544efb4b027a3a22ed90c9e8f306bd61ade8535e2196053dcf1233de3e4fc20efbf325c1c81e1f208631efd060e6ebff4c48e2dd9e4990ad17c72ffafd48c1b5a60a57e4058596bf01db8d27161f739cc0022b34a8fe840b18f1931ab2942d951e0daa7961cf58f057990e1b7b18278f0edaa9ebb8d4015a7b4c4d6d97426a0d26447926f3ca88ef10e2f6160f2bea85d5a4cd2c2693e72625bc1ca898ccf25cce8786e1bf83c923a93860252a3d41d2502b23f6a1759c63e861292b7a470012bb366c54c5d8382eabbfbc1508c019cbed8c30838dd692727e3b09e2d9c1c9987707697ee44034b243a8b2db16e3819c1f03c426fa2f9846347265c936dfae58c3174196515f0d136b172a0750054931960f6efbf1d704c0cb253a849568091f6ff4a8e7becb78350722217fd77a2a5192b814dc3fbb3e61faa9a939e616e5ef4bcb33e18e81c655b0c2e597973429a1cd60707419c479e31b939f58af0d9dbe15863d36b94c0cf6ab942d577860840c90d14b5404dd8163246f7058c8970d443aa603c0627ab39b8d64863c432f90a845f8ea78c0efbb05695965c93f38605507b34af2dfffb8479f26bdec8dd585f49a8be9f0680938512db7d6d8a8ebd019528e2a1a02399383bf03fc5d31ad47424cea7959033ad4447fece79d9307e7291d1e21d6f613ae781706e56f0cf5bf33c6293ee22054b12d8a2f9fd0335fd45616a3361ce3579ace43a430d4f7da7d5854bd2b0f3e087972da482b48545869b7c3bf825057588820a4d9b6723adbde99339880ac828843775eb209d29ce14eb6ed9f0fbcd1b9c405344828e9220f8f3dde62d00bb1d942ac265059d39fe47b438abf54ef6ff499929b3cceb6d7f2854146cfe3dc1f51c4bd484053e2f965f4dc8bf8328fa47c9aceee3d997587140d0e0670b933d3d6d62fb55c6da7f1cfaa79e195f7ad09706f7c78bb8c43b18e17c643a3c07e5d69ddd5bb2d6c7282814b8c51f7f38bfbb8550c5f8e4b2ae223b135543c8e069a9a736973385993752f67c4b5e760a33abf1d5103102a1f0b63eb1bdb71b3294eefacace3b0e5df6e646f080f89953b1950dcd13595122cc2c7001a6cc89e021d3ec26e14972a56fe6b7b975a076e66fa6b5ce99fa4245bbd45e9115ae3c20e31e8ded61d409e31ba2557233df226b7e19a17b03447b5c78eb062d745b571953aaf5bbd79ea2d820b73e5e85ae77aec9157f7a4f66520458d0007a82f9b30f6eeedf462db87673eea4cccd97ed91cf22c32a7f09eebc10ce8a4751e48256b50ec5f9e893db6fd7ed713232da829fb8e08f6feb1fe9b2f5a7cd3c036941ed6ee23a46c7d3ff08d7075392cf6f3712e0957c5d8091252836f675c2d466f72612dfbec84458a77e4cc02727d3f879401a23dc9048634493dc4a2cebcb3e77b1557c0efc498bb993b4640ddf4a54a43efd1b57d659e4ced65750f6282ecd8faf10b6aeadaa2596a38ee8ff975df105a5001be370ea9db8b1e82e7a1c75c3530f5b2194a42a7fd564cc4f1abb4108c53ca8817a1fdf14c82df07c6ae04e64e20e697a3efe6e168f8f650526be62f604de4e3b3b306b7188d39105d947dbfb9c467a9bb764924d58ea6ebe641d662fdbcd07c601b9779e8c10a717294f2a0cddc6f9905e7ded63a517bca9aadc924576014e99963fa71ec88decd51fbe321934a6e2f4c312f8c2e59476c547a51c789d71e28bd94b743263216c82bd0296caf134e0f9f80d41b5d60df1990ce5b805a6d5b5608961710fcf318631ee2acef2ee7e9c20e231add5e08c43fd5d777f052d6180d5722390b992cba4cf553668f590005f5136a101cc79063f39aeb1d3de1df3ad9c578dfc711b70f0a4d400d52ff6c78dbbe677dba56049569e1d3fec16b15eb5996cf55465dff5f104d1465803c53aba486e87641b718d9e3601b0134c3f1f26079a7f11c957b7a78f0a41d218affc94aeb45e8b1c6d2f4d8ccbc166f51356ebd8bd9af3b5b1dde5b67c8610b9a0cf4f5129f7ed1514d4ac438a60f7081e925b0f2ba885f018737479fdcdb9094f59422b282649b9de17796563efd3f92c0f7b26f2aede80d3279d8387bacc1d5717cc24380644beefb1eca821b8c00173273c3dc3fe513e6dfabb565d6c781319a5bd40b195f7e9f4812b45b2976fafd18a300cebcfb315ea8e7366d261c06cd9c40fe33d2ac551cb034d56848df13e6925d2fa0544e36c6f098444b2a6c1609913c4d922befe2a7bd7d12d617568b65f57dc5f3ed32e30ba1f6d499ac0f5a895a6fbfe07ff54ff083e44b0788da01efdfaff6950d83f61cd83709624a44902d1e134ee4a1737db1ecc7e4b32b8ecd8b409c0ad56a0c1d6a6567b7e81d5f8fbdbd99f9ee1a411e11ef82ab901b12236870dec6a7817fb8aecce5abe0ae4bd7cf1dc3940d5c64d654400a53ef0534d3a73b74fb1e0575e0f4ec684e4f8d50f550282d327566e8728c5f98cab83cc40fddc71ccd55ca553a3d618dd4da4b40499bf66116a76f518eea82e0083de7c3fa4afd4c6de748ce46ee1d0249302681cb512229312e3a7638f19085f4861718b1da75a6fc503f39a82aac483691e4e3e1baa6b6861b79fb8d5d70a237b25ab6eafd2a3d3891e6a83a9e54be88b522fa861dc6109980bc0eeaf53267d8440c6db3c98155bf95bbbce7fe4ce0fc48c592dd64f25dea0dc94c72e534b2291892f3ef4e756f81935089db80173a0469984973621787bde7dbef505d3bcd4f315060e648b9d8368fc7fea2df17f134347b4fb0f0e7dc1febd823753b5077ef8220546f176b23a50045f77c28b09d07d3ff7620aacf0d4deb91d0f459d7bde06e7b509c386cb77706588f6856a117392782ed5533e8c1b91438a45e264ec656c9375421069e616c315e8134351cb9fe739b19283ea0e97e37de2f3662e852e3583bb42e15974e50c53850e97aa32cecaa2884a285b3d04c76331568d8e2b0bfbf531e0e18757f470588961dc5fdac5d1b0437c19c558b72dd92abc4f6a2522af61acc7e5a0f01541bdce188da1611585b614fda83f1745b10f70b5f17431477e60ea6e4fa7934e652fd3e99c0773a6425b74322920ccf49678bccd410a6c9fb563732ddc9e66620ee3e273516cee066504cf0a24b2815dc7ba624ac1f31c44f6225ed5200f2928c36aa53c6139b69fd8251cbdb71ad55a8dbcde1a7b8a98da9b35d8cf9c87c6ff66b4d197649fbf86a67834ea1dbf2176bd73c4f3c9c3126b0cb1c118b8685e417d41a01fa53e35c3abf4846e6c54ae8ba767c63b4490f37737bf1688a7a0719ab9b68b9fb3e98ee7d1062e78bdaec23f167e7be9d804647e41d484f4138dbd4ff5fb25e4cd03c02632deaec93c7c688ff3addb0933b7198ade34bbe323448dabec215e8b049aad7915e57d3800857952cc2072603c4141e4801ec1c56f7f5cbbb12b18378b3eea8c76367bc8cf145ddb4e3877e23bacf5680fcf84ed58d913efe9c10c0da6e05cbea7c0ac56b9f2a74ed377342e68f3566cc4f80bc9f60beee4f2eb9539c7627315a525f0b824f0da2b72729e7dec98bed560ae44501ae0af380ac04865181e69d23cb96aa5c9169ed4732234504d8ee384e9cfe7a91cbc0034f8ed848e17b9f6176e823ab1c78a2886fdcb47f3f582033aa31897a9d2fd67dec5e679c9921b96fcd5618a0ca7a2fcd7c1fc1f2967ee3e2fdd4dbb0741df4d08e78c7ed284ee9d5345ad66044e24b0ba267ad6b022a7a53aea41a9a4cd56ad5df8952e050f67ded49cbb14ed39709a201c46a400ef1e21a6396abfb141181c5d77473f4180fb1a2a7eab22baaffd36b267e60373cddb9f00ce9e635fe12faa29a02c6d878aa9db68ee399ecb3f98d6637fe2e2e25b5828e34f2fb9dfe85ce1a82a4da2e5cbddc5f258c79cf2cb1c65ebdaad8baba634c4f56feab6f45b92bb99fad970e2034099a10b3ff04b2282cf44086d5348a335011e59c32d2ed19dd273a4c9ed5116e93f33534e54a006afc0556129ce8f7e7faa5aac8e4c461e303c987826774e96bcb26a91e7daac6d601643fd667615941aab0d877c521c76c1b9eac57a40834503b83fabf4de0d051ef91309e57c02d685974ae4dc388acae6d4b4db63aedf9c8045f8f622b99ce34380254d0bd715c626626c98459c386f29f84a1c96e1680c4c64b3bf5d414fe95ccef32f1cce889f879b2704d498e8b1187b42c62fb70f78ddfe02c68819db2d35bc1ac1b1beb75048a27037637385bf53f3ca66cd43d7b06ed46a47d22bf2e495db18045cd68b27ec308b2fcdf8df5d0ee1b9eb025def8691a1a9d5df7949cc9453614813e463c817dea74e1a98987050fe2a9ad221ceff62ef0447bcbba33d713250551af522906426590998a8e4f7d193639a29c314935362c1684fac2c77a1ed32931f075333ab3b67ac425c94ac9864242d6835885e05f4e31b1396f011cc1d35ad5461e962c951465267fcbe2f37cd18148705cc2759878620abafc02ed309fe9b2b189f0552601b9e88a4bff1b87ec5e18ab6a1ffa36e80ce4760b0492137ce7006f042f0b5f5d7ee351b43c2db8c04fd175a68b75b0be31a057afd4f7de571a8541f39000f02e7f95e166ea904e9d8b2e80e7e3848a205401068c05ad576decfc9095daa283b398bf9b73c36be941cdef918ffd6e632ffd05f04703be1b0a28865816064a63b9a8fbce775675b0a844e8741c8e23f96e162351500e0072bbc846c06b1d00da730b0de6a4c3760866bf1d34abdccf31a3db0cb70eb0cd9f9172c3da8fd57e083b156de053b35b0d97d76b9e3c9a2dae178d97c9680320fd73d6336d2f3912ae311797ea8da8160ad8b9f44af38955d209a3870fc730401b5e89d9cb67f387a8b8fcf2bfebededfc4e7d95eb0a066a12e5fbb04dbd7536927a93d30e4e43be1024b7e87e8c93a9c85e4803a67c6c8201e580b554311ae85907d253c00a7a760da13b492bbb989905d8bfe80c176afbff23346eb0c388bd069173dead72d95bfa7f508d0f433cc88ba84c7a493ae47da23a5a69d2460e73814404fc4e8b0dee85461262a2838006f752cbae8a681dc8644198dfa9a6c74fef0980effa2cca2155c717c063d9b87741b893f55e1c06ca9747928ca1a24f6e0ab03ac8441c5ca0f40fa595bc618d848260eb642f311948931d144828e697fdfe4e5e565d1de3a87f62001a61a1dcb2b5ecfc204a0ab27f791c95418266c4a0ad70782c4efdd7351884d2a646ed714232bcda57008094cf69a6cf0b52818ccfe9d07ae6c207b0aee42650106c22d74bab5ec170287f93ad0886ad27f0874724b3f1242e0e41e2b414bbd1777bec02afada1eaf0585da836c911f1ba043d1c809bc32d366fcba96566cc88c3aa97432a3138dbf475111f7cc4f9aff34990d5caa32f0c020914e2d9e025c539f64fea17ae3e6beeb855acfa926aa146c1b23eef9fe631a8edbc85104d425d415bf16c47a82dcf1c6b8c5e1c3b23260e11019c99a920586e46b6b0008eaa9d3a9327bf500ca3e5fc80e3cf80e0074687cd600d05fecfa5613b9bcfca35645041bc9b2c641f7b2e1574851c704c536a932269e512c6687daac516017178f988aacb948c5ff15a2b68d99793ef4a39158b5dc03dc0bad7da0fcfad4c0946646920f0d091eace560f57c337fb2ef6fd3c12241e84d08b4d315017ca26e21d6bf6b3707d8e0811dc36732087502d25fd86705bbf0c8cdee7dd88af6b842fd956ad84bae954353f77ffffcfd067032857ebf096f650be850db6e35a11daf6221a0a12d16f2f53e9af10dd4cde096ca405efd234b153e4a4c93a7aeae5d6db978ecac9b44471e7296912b82dcd66da183ee29b8cf0db274686a925e9a91e152a05cc34a676eb134c9f0d8e6c489747a22064cc9933e63060593918e3f7c2f7c52b694ddd1fa54cc38a3f99307d8251ec4e444f4221c32ac674f63ab502012ddd2dcca60eecd38f8cc6c256fb829fcb5e84e663fa12387099fe8c12bcf11be49668e83988a9c4befa969aedcb27dbd9b7af9fbf385e48732cfb767e4562528070c7f59799b9fd2a267fa44dfa5ccb67d47206d2383cdd89697a10b21f2784354c58f91ce4302f5b13e43c4de6916943777dcf240cfa0251a7e23c1fa1bd8cbe97b81294b5db13f2afb71a9d471842030df33a7daeebc92ea1ad5ce8181c04ec3180930df507e1d026828b041e809bf889c3605dc0ccfff33fe15fa44d1d23e70965496eb2e3b563d8dab6afd344af43e4e75d381333e26fa3d87cc23c0d9b52ba7e88b20374cb245395e02a007f592ca4894e19294159b08f37d361e4f90a5271103a93c7bbe7b9b0376fe22c20d9dfd48fd4f049f88de9f405d52c3e4eb17f10e133502886ff0642527a8ff9d103a837e36995be4351cbcc6e961347d63410e6993d60fd2c3b2c6f88149e64cd1063b334fe3c0273a22e45a0f6f895615015188d36b0d5145e5f657d343814e6a3dc93f43f0a128b935f17ca2b47af5f304fc3e1853512e1f5302029c84d43f7f42010581048ee387c74a245022d6e148cd53d47fb9699d74774f667354d85a9f1a89a9134cac10bed7a5a4cd36b66b3b68b36a82c785af695e2c183feed8e3e1d276a71f3eebbfdbf8ae5762e934a8d2af71a5827b08dc104f3e242a71562c0fc192deca7a6c5cb9a64ddd55a99c25694d0d1ae8132ee0896574244549d339eae318f6ea5e78965190a4d12a0bb5165115f5997f92331419e2bd53698ccaf42a29eee471f866c565c0d9b1f17fe7ea8411c64a325ce4ac35276a50e69e486b35742b3576b74f6ee118aa87e859f744dc226d960ae3897dfa7d294b10ac317f8166a5c780196783a3018c47faf44c3ccf5d1c7b32060b3aa8bfcfa7149832b2905b64bd837c73531d42ce88e4ce04731939b1cd1dc48b3c8a4dc3be4d863c7f1964a028c47d6c12d78b73a006a5447da30a7855b8205c23748c23f6e75a161b96346db2f018269bd5793f482d9da088c73dc0f5fcd6bcf2e9201217355b8d6568ac39bb2c8f9e47c7eb5f82d28a16b42ccd6cc5475b25d01c4e1be1f81261a6ae6e6f97ef27cc1ff4355af70cd487e8bac33335fdab06b9585e20e7581ccced8bc5d9d61894bb37beeaa9666664d00239853188951095d65532a95c10fe94cc093ba14c2ffc2ede56e5fee3317c82c62520441b4da4b4ab9f70677c3670f21eeafe9b6b1ce3217d892b389c18bb958d0da8cf153493d7ccc15c54b80155ff82f7e99d92ee4422a271ae72f5fd4a673e7e1d8072119fa799d3efba62a4cb33a4738edb8a171f02ba99e3e96040d77c43694af03964a5a7564935c7a126a76e1d2617b49054df4ff4ee27f2f45601cd8250205b6d3e39302fc7a874043a16c77b5060d2daaf941ce1682ef79034b1631fe171152f99bd5b47b7e24877ece86aa842093a9c4d57e75f7778df2e41a5c34d7c31500b2388b59574f54a76b59b70eac89bba2ac7d9b9a4ad2f4dae7b80cd5ce1c88a311b0fb6e4a69f6ba24141e62a3cb0a709c6db506cfc0512b7e8696af0eedd5230c5aa9c8dfee09e978159c873bb8b125557f26d52b0b440a6ace206e85e8a823c7341aaa4c59627dbbe3c498778dd56e095f6e8a9abaf8e199e7680a525bf63e0898a88ea7165815935b0ab31f28f9543a7b667dcda72e7fbc3a38b8e74852d94160f2c4d80294812023049d825a960775425ebc89d04ba54ca3f9455095277bbfaa2707f7e25a723d0532a6064cdcb3a95b9017fd7ae157ad462b6a00413a898d012b56b10892765efdad2fe8dddf9ca396ad75efa201a17546e91c24bdf82f74e79994a2cde485f760df555c83b582b984c11e2f3f424da8ac6c01cdc3c1f173ac5c407000aec3b26e537a4c986e2cb7872d840760d5a8cb26b5255ec63b258090fd43e4515876ee0059858873420f54eeb852edc3ceef18d31dcc62fa6ad71caaa6dd15cfcacd3b0ef6b2db98ce66b7a40d94afa89487e2d159816f12af1d80734bddd354f63bfcce34034e2899120dbaf343556c6fa7746550f09a0c083b31c0d19ebf39fbe79f20c0c346d7dbb8f10cf25646d2da24b74cd6d3ad5783d3c190afd9e7b9f73725541f6f80c3949b96a71d70d988f4525ce69909c8be9f88d858d559731411f7475b75e6ec569a7d2966dfc0394a7929fed16281295d5449581f26ea4ea45db575cd65946142a908bc9998ed0e568c2375f56d32600a0ec0dfccfdcc03807fae2c45a0c9d1aa0bb3160e1dd803f89978540ba3e95338ea2ccc9652be72877b9ac04e6db7af3a26d82c1b8ac0aa5eeb989d6ff5031f8979c771d009fba236e40b4ee648edab6bffd3774f92f4cc0ea45b45beadd12f983e361e2b17377e7a0305b557bfea700c7f383040f9832ad3dfc3ca64ed785e6fe47bf3539021f0e659187765ffaac041ce981c5f35f311fc36c7280f2015fba2ccbaf71ac4631d075896c2928470f154b4ffeb2d10d0b62e206abd22bd160a85f394a236eb3ff20084d959ce51dd209cdd25c0f45eca6bcc2ae0ba55502494249447e3791861acc97b9b37a7a4e420895e59de829b2c3d032d8e824650e5c7f99dcff56b26b8a409722722317bb3fc7d57baa4cfef407063b23038e4841212aa3a718188e01c04ec29075f8258aceef15039933211151ff7d1ea54ca52bf552a476b71cbf16716699327914e5f69a9edb5f01f72f368aa1a27df0b2e8913cd568e15a4ff7f43c2ea96043ebbc706c8769e26577f06f996bc5a6fadb39e4a0f485662c99db31c261fd112b750dc67f379ce8a3073357efe008159de38516040e10c90b126d8db97bb0d4cbe5e15913213703c0951b9531ff31894067b2f7c9f9acaa0d12aad894bfba3633c9f0d225f1bc99103c0261787c94c59d0759098f3db0bb94e13745467c7bf5748ed1a798f95b02319a5b65f07147d385ed25998d02dd0054ac55722b518d39228aceceb3df3ef2925d285cf6a1617300d16c4b6578919b79b30c33c7a16c17c00fa69a43797187fbc504cd2244914ac57526e67bd69a8026c8670e4ae66bc6afa452427696303893e5999f3c71ed1ef00b02f3c3d39a680026b34a94262191f6a818a0dded757f18fa4140e89b5ac0229affaca149b069008ec40ec3a569aeb6a0c5dbeda934d01834cd6ecf2576c0a8c520cc70b9a23c7806d9d03308d255e07e2ae24cf7b3f20d7497f21eaf4a3bd83229d1ca7c2c30faf86c2f7f10c5265bcb7833f4971be4ad984230d03857dc7914e22efdd9921231131baa95fdc7edbf900e0d672816e4232ddcbd2086dc754e47397f5e793ad73432c302c1b98b1cc4a82e527b889eaef9499e5b4c1b4c40f2c42c2898a6f56407deaedca30f88a601d2c38d493ff7bac7df9b76fb1124be8d0f24897ff97d139cd204fc765428fe355b19b9e956b6fc7292da9aa01f3748a959add1600726534425ec301ed69850a51afb889eb4e14729b19de78f9e1cea8d4424dc803091de85c03e3de4cf8cb2cfebca15bff65290c7dfb2476c34b519aa1c9dac7f52fc43084c443a59bd0d88a110bec5fdd775ba33e4f97ed6ebdf64bd5fc7dbb96d9cfad4380ee8bae7a7407298fb3ba429bb60ea9a507ba2b057284d6dfce2b9d0d3f5e831b00cf6889ffe43629494e2398967dfd93ed9d210e8c011a164f9fc477e345cd952f6d81eadc399a31de22e31651088f0570fda2ede4dd316f033058737f2d85a0d8422923fb49b18d528dab197e1e7cdcc58a4fe6ead30fb1da7b662ace8e5b2c6dad6b28d905389dc29f6e39a762b6581ca6a73dbae57b063cffe037d19a65a9bfc1fd7173089126482f7ba62b202f256b3d4af48a2fc93cb42251c2f0c54be2aca0f2c8a16ef669499587d9a7e8841bcebdf61155f50485a633bee1f6c71bc6b2ebdd033343eefb9554d5fa25d410c7899daa542ea216f64ebab4c511d21cb739fb2a957fd3916e79c4e967db559508dc799ced233408f9190f67ce1632fec7854a4aed4f5a0b9b0ff7c4116a07323f51431fb4f07e174b8f5f7e7612426eb16fe140e4c10e7aeee7393cb8d9eefaf5e0311f29de033c5c674c6c3b0a015cd5d4ef22a6cba8320591a25c3a1fa3be779c60460d09a66b6be31cbc8f38eae0c4372d593ae5087942868220cfdfb550398d661014dfdf8292502361a952b6e8f5443b5d0c7c2c1b659906301977ad8e1fd19d2b55cb57ba5a05f8f84a70114d03059b15a3e2c02424af2d9b98159f981ba6f7df71616dee3cca9b2c04583c9b936c7cf9543aafc8c6e8eb17cbb94b0f6d6215053654d8fe99b8a19d4e15a53af09316ca680c16bab4741047e459e3ac2b3f18f592a929ca3db71836e938d4a354113f59940f4fa3b1788d5e11b134a71633536c210dc7fa9311598d3ab8c6edace9c8b4ee6db4baf6a317fcf52e1cc403a6c4cc1650b2747c3daf32bda09ec107e5cd3b0ee52991d99674e0cc1aa471dfd609f9b798b8004a7bf0280bcc05b3956af9da5279e4626762a0178177765fd5628a4def9b960c3cb9c7d45d8209f45669f8a4be605b1e0fe484724103615f0e6183010f474d1617e9a4810fcabddfe4c890d95be19091188b0c8011539754982ed8580b2eeb562573e38122029a12aafbd0282adc41b31c74b6bad6fb4b96d3de1959793d919b52bfb69566c869b57671e16168c824fbd0b412f8a79e1595415910134f621742e7b7711d85619962e51b5d75fc8c78d8b28efc4ffaea5d6a9a0e9ef80adf23e6d6ce5ca5ad16e506f0e65cc15a42a75f06cf4586e45df32245a918a35224ecaabe272ba8a3e8402229e74bd09077483140b78eb1816f60918c1264f6dff11842c704a626647c4bd99865e8a4a75b758f954380318a52b0297002fe7802c4e6fb41fa7152f519850b93f5bf1aad78a1f9b61c916e44d25dfa995963f24dc034bb2e74b67c256e998be5aff86b5427279bdd7aad25657b5e6c603970ba8162ef220e3b33bd0e1cb96e9c9893e2d0589fe4f93c5191f440bae3cff3c544b26b7c7feb35e84f18737286f4a2e54ee6c8f2f8972cda03ee9c7afbbc88be31c35c5478b95b7925f68fc8e4ec716dceb574e80237750babdb37313033f714760a66073909f32ce10a8162737fb7140796225740ef17856e790f1c572c2613826f846130ca5baf4863475aabe63d7d811a00c57f0195c60c5bdc607d8850dd11d85a2c9c4933a9f1a2b657a75a4d1a5c789a2539322e34736c90b1337de7410fa96f92de0014192a0295e34337ec7f6e95d9879a9ed15ebfa75608d1edfb538b3a6fbfa96b7f770b7b6cf24052c7f8f0c90bc4d2a61b3a1c150963162bc43183185d30406f9e39b87ecaca6d45ad2ff17bbaa0ea468329caa8e4bfc0b1b389db25df448cb920efd3e632b47087ee954864bee35075d572f7c50f0cc3404b111b9e2f9f946ea87069a5656a00504c898274d89e987736f1b4e82d676bef2eea9011d349c500db755f00725695b7a327f95a84a9cc12213814b43ee84ddb5704d1763b1f7700aa58185418ae104d10986440cc0b15c6b00b5b129a8ff8390d6822757abefeedb2c8e1c9ada050ee9c0c9d7defcddb5a1c7563e2d635bca08aec8aa02b9aa8eebcd109c3c999168f0994af54bec010f2fdedb7d0d2818ba63e4f49fc5aca6b463c675b6c8a7fc195542fca808c9f9c1400ac8b3105a91fb65612b7202d30320270d1ade5b8a797edd9fe4d13ee2f9bddf018f14855b25879c629f5dc5c4660f151a37a06d0af47b7c092430130179da5ba37891725bae3ab58de515e47952595829757e895e596508f0cf7e0cb7f79e8f911b3b8bbe12bbf3b18f91928fc3478d27fc7e8c78d9aa4f2007a1a95ff462b884080f5b354bdae5ca76521a3a8bba9bfe85302242932a7aeed768b071209a47e48439cf7e6854f1d5222517719defeab6a9f832425a7d11fe3ae027a01a3b7762f7498d79d3f147ea3579bcec670b1ec9ff484b40016b4ea24a1ee0c16ff34eeb9dfc2ea761f2368599b007ee307b409457de458b50a5294da24a46683bf8a6b784345b9ad7b75caf87d370aa00a23bd5d9cd98542383249a624fc13f4667ba799e628fc214eed424856f5299fb5628c8fc594e88d');
CREATE TABLE outages (
	room VARCHAR(9) NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (room, ended_at)
);
INSERT INTO "outages" VALUES('',1798528310442,1798528305746);
INSERT INTO "outages" VALUES('',1798528321170,1798528316176);
CREATE TABLE presence (
	room VARCHAR(9) NOT NULL, 
	viewer VARCHAR(64) NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	left_at BIGINT, 
	PRIMARY KEY (room, viewer, process), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('615520331','53a1f19f066ef88f3abbca1ee5386420ff3cb512366048ed478fa8a51d91bcac','e816ef18d700f1d3',1798528310571);
INSERT INTO "presence" VALUES('615520331','147d29a7339f110896e863a10e872a307b537bf99048bfe809ba1a73a4d2eb4d','e816ef18d700f1d3',1798528311309);
INSERT INTO "presence" VALUES('517894904','0376a23a19394af00defe8e2206206da8e01c5c8b805f1e3f74059cb50e48116','e816ef18d700f1d3',1798528311333);
INSERT INTO "presence" VALUES('517894904','15a8303b4b9ec3f427b94cde75d17bf0fbef0d41fd7abc32f0bb7e2f123b9fe3','e816ef18d700f1d3',1798528311344);
INSERT INTO "presence" VALUES('517894904','073d955b1f3db48c98afa9ee0f1f42cc2d2fa807803e299a2aba16009cc7dc2b','e816ef18d700f1d3',1798528311352);
INSERT INTO "presence" VALUES('517894904','4d6b30d8de08f10de4df45f51eaecf3323aac789b8cab8500682a1f34f36a8b6','e816ef18d700f1d3',1798528311359);
INSERT INTO "presence" VALUES('517894904','dae2f7f4589e751e95fe2bfd290e54941f8e714c29f9a4f71b271dfce15157b1','e816ef18d700f1d3',1798528311362);
INSERT INTO "presence" VALUES('517894904','b73f9281aa91eb0287d95b8dd23341347ada333edd1f63446ed20350aaa8ad0c','e816ef18d700f1d3',1798528311379);
INSERT INTO "presence" VALUES('517894904','4a11438b5833467d87abf4ef53ee4e120dec630a485bb5ecd7efcaabe87ec575','e816ef18d700f1d3',1798528311383);
INSERT INTO "presence" VALUES('517894904','5b1769d48e7886ab236e93346a5dd8eb0fd38e81fc6fb2b9a20803f5d08b4a5e','e816ef18d700f1d3',1798528311391);
INSERT INTO "presence" VALUES('517894904','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','e816ef18d700f1d3',1798528312672);
INSERT INTO "presence" VALUES('517894904','21774a2723ce9d7677648e147a9bd256e28ebb2e7438a1c24274c3667a73c2d6','e816ef18d700f1d3',1798528312709);
INSERT INTO "presence" VALUES('507993020','0309ed03f544107f12c9cb2ae9fba88f9a57be53ecef04ff41351fae683813a8','e816ef18d700f1d3',1798528312795);
INSERT INTO "presence" VALUES('507993020','e12a81320dfd64aea1af855fee63130cd3ea1207a0830abf80929111256b0696','e816ef18d700f1d3',1798528312801);
INSERT INTO "presence" VALUES('507993020','cb8eb316e6aaac786d2d773f405795ae05ead3350d036c1a2462935c76015bec','e816ef18d700f1d3',1798528312804);
INSERT INTO "presence" VALUES('507993020','cb8eb316e6aaac786d2d773f405795ae05ead3350d036c1a2462935c76015bec','d0089fe198fcbcfe',1798528324432);
INSERT INTO "presence" VALUES('908396509','228d936ab03a98c414e94fd7d7eb5d0f52e2da0c046a5cfcab1b2318dd3ba13b','d0089fe198fcbcfe',1798528321415);
INSERT INTO "presence" VALUES('908396509','b05e9ecbf410abc2184e3a683620b8ac397e4553e52c1c760d639dcf3605947b','d0089fe198fcbcfe',1798528321430);
INSERT INTO "presence" VALUES('792149439','0144ada2f3c2fdbdc18fd4ef470d77238c2eddb0a2874c8ef47564987b350f3a','d0089fe198fcbcfe',1798528321446);
INSERT INTO "presence" VALUES('792149439','3e2376d78133a1c2840c733452967c76822685fea3257a8684fe1198ff2ef6a9','d0089fe198fcbcfe',1798528321465);
INSERT INTO "presence" VALUES('792149439','58fbb53f506900f112ccc397724dc42d6c6cfebd58c8395a2e7fa9b799e768ed','d0089fe198fcbcfe',1798528324476);
INSERT INTO "presence" VALUES('792149439','51be17ea03110025ad741b8fc714f15a502c499db1543355bd783f0ae1d74441','d0089fe198fcbcfe',1798528324481);
INSERT INTO "presence" VALUES('131133940','2ff65ad0adf6bbed423e9095331e03e169ea2aa25fd72dd34ec2884c3b9c3705','d0089fe198fcbcfe',1798528321799);
INSERT INTO "presence" VALUES('131133940','bf5c150f714e66b8b8885311677b288d44d5953d9d3d4874e12a7e718a970744','d0089fe198fcbcfe',1798528321808);
INSERT INTO "presence" VALUES('131133940','79ae306e05118b2b33335dbc3eaf880807fa84158772b6342e2ad02e7baad4ce','d0089fe198fcbcfe',1798528321817);
INSERT INTO "presence" VALUES('131133940','31414ec0ea022497a41dab8ec5b8c8d8d0476c9c6d26e73136a4ff5f741df068','d0089fe198fcbcfe',1798528324508);
INSERT INTO "presence" VALUES('131133940','28dcd2cdd9fb815599fabd05e7cc58338ec8dc724a9db1e256b036a253fb148d','d0089fe198fcbcfe',1798528321831);
INSERT INTO "presence" VALUES('385072813','682b523d1c4a85cb911febcb4937f258b54c15da054cd95dc6faa66dec8d0ec6','d0089fe198fcbcfe',1798528321862);
INSERT INTO "presence" VALUES('385072813','07b757d6d90d60d95eeba224762b315ba0e9d06216a74add7426dff1a4f3f917','d0089fe198fcbcfe',1798528321878);
INSERT INTO "presence" VALUES('385072813','fd71364c2eb51bb97fe0a5afeec0787fc47bb1c971d34109f04b8d5c7dc811d7','d0089fe198fcbcfe',1798528321895);
INSERT INTO "presence" VALUES('385072813','16bf3347e54e4f2fd5114e630136df74a0d36c2ab63762dbe8e19b5bcbe9408d','d0089fe198fcbcfe',1798528321923);
INSERT INTO "presence" VALUES('385072813','2ec586eda159df3765694fdede22d9af1d594d657976de5f649cf901504e5315','d0089fe198fcbcfe',1798528321939);
INSERT INTO "presence" VALUES('385072813','ef389f86b499210d305654592ca3209819454d3d2d39ddab8de76e75ea2e4ba0','d0089fe198fcbcfe',1798528321955);
INSERT INTO "presence" VALUES('385072813','a0b2be573f4a122ab8ea321b196e7be0f4bc9cfc0484b059f1d808245fe38c79','d0089fe198fcbcfe',1798528321971);
INSERT INTO "presence" VALUES('385072813','175d1d380137aaa502b57f3328d61a1b3f4187e4408fa6f60c7495fefe8e52b6','d0089fe198fcbcfe',1798528324531);
INSERT INTO "presence" VALUES('385072813','3c00a11a65eff72a1ff13d80229fd0a2aa94ceea6330f66299a0812271ebfad2','d0089fe198fcbcfe',1798528324536);
INSERT INTO "presence" VALUES('385072813','b53afe08ba1d59e474505b606295f73019a6fdf511005942f0817db0e1b8e9a5','d0089fe198fcbcfe',1798528324542);
INSERT INTO "presence" VALUES('385072813','14d78a602bce3e185bda670adabbe98afed1e096b3fb3163255a234701eb63f7','d0089fe198fcbcfe',1798528324547);
INSERT INTO "presence" VALUES('385072813','985030ccae4b75abf1a53f2a5ca5b94e4d59b2bc57420e418327cf0e1dcbcece','d0089fe198fcbcfe',1798528324554);
INSERT INTO "presence" VALUES('385072813','f7a10b8bb4930ea0e49c9d55ecd2e78e088cb59e4481f2e0fbf0ad26e70b4651','d0089fe198fcbcfe',1798528324560);
INSERT INTO "presence" VALUES('385072813','d4d2d7b8b30daa677aac1b3a815b25c77705abd99c024a348620edb59e7bfa51','d0089fe198fcbcfe',1798528324566);
INSERT INTO "presence" VALUES('566425746','d5b71cffa2105ed647ef83fc0b76e8d4303b79994d981c1073275eb305dcdedd','d0089fe198fcbcfe',1798528322853);
INSERT INTO "presence" VALUES('566425746','e873ea9c718f0ba07095e78b0f5c137106459d65ff26f324dd451f8424585b2f','d0089fe198fcbcfe',1798528322863);
INSERT INTO "presence" VALUES('615520331','147d29a7339f110896e863a10e872a307b537bf99048bfe809ba1a73a4d2eb4d','d0089fe198fcbcfe',1798528324351);
INSERT INTO "presence" VALUES('615520331','53a1f19f066ef88f3abbca1ee5386420ff3cb512366048ed478fa8a51d91bcac','d0089fe198fcbcfe',1798528324356);
INSERT INTO "presence" VALUES('517894904','dae2f7f4589e751e95fe2bfd290e54941f8e714c29f9a4f71b271dfce15157b1','d0089fe198fcbcfe',1798528324385);
INSERT INTO "presence" VALUES('517894904','b73f9281aa91eb0287d95b8dd23341347ada333edd1f63446ed20350aaa8ad0c','d0089fe198fcbcfe',1798528324390);
INSERT INTO "presence" VALUES('517894904','21774a2723ce9d7677648e147a9bd256e28ebb2e7438a1c24274c3667a73c2d6','d0089fe198fcbcfe',1798528324394);
INSERT INTO "presence" VALUES('517894904','5b1769d48e7886ab236e93346a5dd8eb0fd38e81fc6fb2b9a20803f5d08b4a5e','d0089fe198fcbcfe',1798528324399);
INSERT INTO "presence" VALUES('908396509','3ac934a017b08ee8d8f512fec41c110d3b8797fe280e383033cb83ad7ed68cd8','d0089fe198fcbcfe',1798528324454);
INSERT INTO "presence" VALUES('908396509','87e3335bc716765ec02e9529f6f3003a59a0a3ed26bff2a1bd25e06909ffd573','d0089fe198fcbcfe',1798528324464);
INSERT INTO "presence" VALUES('131133940','ae321ad2fade7bd22bd4cd64a2706b3402100376c95a07c769b38d81a87f2e3b','d0089fe198fcbcfe',1798528324514);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('b6600185e0ccf512',1798528305747);
INSERT INTO "processes" VALUES('e816ef18d700f1d3',1798528316003);
INSERT INTO "processes" VALUES('d0089fe198fcbcfe',1798528324567);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798528324205);
CREATE TABLE push_key (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "push_key" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgwYrInt0ngtPIc1Xu
mN0eENuRRs6qprxf3P+CStDMjKahRANCAAQ4OQTA136W7iWQSCbqfK6H5gWdwgHq
1VYaygXYSnMbGhfXr1j+BpNaFrb7QetKoPIwwvByAbxaLBE97juiu0Pr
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
INSERT INTO "pushes" VALUES('615520331',1,'http://127.0.0.1:37047/phone/0','end',1,NULL,1);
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
	updated_at BIGINT NOT NULL, wake_at BIGINT, deadline BIGINT, party VARCHAR(9), number INTEGER DEFAULT '0' NOT NULL, length INTEGER DEFAULT '0' NOT NULL, lobby TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('615520331',7,2,1798528306001,1798528311311,NULL,NULL,'615520331',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":86400}},"seed":"e001511ac35d393200df37a7da5e6ccbf90af81adda09fe88447076944c8887e","match":2,"previous":{"match":1,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":1,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[0,0],"resigned":1},"slow_until":1798528310573,"wins_against_bots":0},"news":null}');
INSERT INTO "rooms" VALUES('517894904',74,3,1798528311321,1798528312766,NULL,NULL,'517894904',0,8,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"2258d41e43eaa75b85b3882341e655d2aaf8f77b751e8e295d23e65a0d6615d7","match":3,"previous":{"match":2,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":1,"bot":null,"brought_by":null}],"result":{"winners":[1],"scores":[-3,-2],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null}');
INSERT INTO "rooms" VALUES('507993020',14,1,1798528312788,1798528321388,NULL,NULL,'507993020',0,9,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":3}},"seed":"b420c4cb25faefd060746719d7558cb23f7b84fc989f0580c2ce7b0eb4aeacbe","match":1,"previous":null,"news":null}');
INSERT INTO "rooms" VALUES('908396509',2,1,1798528321398,1798528321425,NULL,NULL,'908396509',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"d25fbb2ea88b1c17f45aa8c6525dbc3a701c82fd3f5a00ebb674ad48f68ef20d","match":1,"previous":null,"news":null}');
INSERT INTO "rooms" VALUES('792149439',68,2,1798528321435,1798528321780,NULL,NULL,'792149439',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"6c94c4602ca62c1d419c5c04b6d214ce66407c48f87adb8e6191ee8b4d1a3fd6","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}],"result":{"winners":[2],"scores":[0,10,10],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null}');
INSERT INTO "rooms" VALUES('131133940',8,1,1798528321788,1798528321846,NULL,NULL,'131133940',0,4,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"b3ce1cb8cc61579537e72d0551c25757980abcec912812465479d477460fc6a4","match":1,"previous":null,"news":{"kind":"left","person":{"member":3,"name":"Maryam","face":2,"bot":null,"brought_by":null},"other":null,"changed":[],"number":5}}');
INSERT INTO "rooms" VALUES('385072813',13,1,1798528321852,1798528322660,1899989200000,NULL,'385072813',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"94a3b7e76c70a9b521bbfb0531b0830acc6440dbebc440eda7ea8e3521e1bf4e","match":1,"previous":null,"news":null}');
INSERT INTO "rooms" VALUES('127015013',13,1,1798528322027,1798528322630,NULL,NULL,'385072813',2,10,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"8c7b2d156db00f74e828c48caa6e9e36429c0522c65981b32663a3af5426da22","match":1,"previous":null,"news":null}');
INSERT INTO "rooms" VALUES('922440013',31,1,1798528322027,1798528322630,NULL,NULL,'385072813',1,28,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"9d74989e0fb7f2e24bcbb09e9a7811fa10bb104975721d97a8d5852cf2d276c9","match":1,"previous":null,"news":null}');
INSERT INTO "rooms" VALUES('597406413',7,1,1798528322641,1798528322815,NULL,NULL,'385072813',1,4,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"10e418ce041d1d415aab007a26891c4857ee46b1beec465da878506b5236985d","match":1,"previous":null,"news":null}');
INSERT INTO "rooms" VALUES('566425746',3,1,1798528322841,1798528324070,NULL,NULL,'566425746',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"5bae8697ee3e20720d0b65e2d6f1b213d469e8000b9e8ea6eed44fe34d5561c7","match":1,"previous":null,"news":null}');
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
INSERT INTO "slips" VALUES('597406413',1,'guess',1,4,'cat',1);
INSERT INTO "slips" VALUES('597406413',1,'cheer',0,5,'laugh',2);
INSERT INTO "slips" VALUES('597406413',1,'guess',2,4,'cat',3);
INSERT INTO "slips" VALUES('597406413',1,'cheer',1,5,'laugh',4);
CREATE TABLE stirs (
	room VARCHAR(9) NOT NULL, 
	count BIGINT NOT NULL, slips BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "stirs" VALUES('615520331',3,0);
INSERT INTO "stirs" VALUES('517894904',5,0);
INSERT INTO "stirs" VALUES('507993020',3,0);
INSERT INTO "stirs" VALUES('792149439',4,0);
INSERT INTO "stirs" VALUES('908396509',2,0);
INSERT INTO "stirs" VALUES('131133940',2,0);
INSERT INTO "stirs" VALUES('385072813',3,0);
INSERT INTO "stirs" VALUES('597406413',2,4);
INSERT INTO "stirs" VALUES('566425746',1,0);
CREATE TABLE subscriptions (
	room VARCHAR(9) NOT NULL, 
	member INTEGER NOT NULL, 
	endpoint TEXT NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language VARCHAR(8) NOT NULL, 
	site TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (room, member, endpoint), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "subscriptions" VALUES('615520331',1,'http://127.0.0.1:37047/phone/0','147d29a7339f110896e863a10e872a307b537bf99048bfe809ba1a73a4d2eb4d','BCLOueZromo_z1WpM48p5BnjgL4_ckNVjunSkTSsbobTu7LZwQdXAx6lrrXAx034lO1nIRt8fBAa9qhjrB3_nCE','oe6Zl4JXPfMZ2inW--Pomw','fa','http://127.0.0.1:55247',1798528306097);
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
CREATE INDEX ix_grants_hash ON grants (hash);
CREATE INDEX ix_matches_party ON matches (party, finished_at, room, "match");
COMMIT;
